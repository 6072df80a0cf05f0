import { _ } from "../../language.js";

/** The server will not take a run as it is, so sending it again is of no use. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string | null} field The part of the run that is at fault.
   */
  constructor(status, field) {
    super(reason(status, field));
    this.field = field;
    /** The player can change a name, and the host can put back the right secret key. */
    this.isFixable = field === "name" || (field === "ticket" && status === 400);
  }
}

/**
 * The API gives its reasons in English, so the player's are chosen here.
 * @param {number} status
 * @param {string | null} field
 */
function reason(status, field) {
  if (field === "name") return _("The server does not accept that name.");
  if (status === 410) return _("Its ticket has expired, or its race has closed.");
  if (field === "ticket") return _("Its ticket was not issued by this server.");
  return _("The server could not confirm its score.");
}
