import { _ } from "../language.js";

const MINUTE_MS = 60_000;

/**
 * Keep an element's time left up to date, and load the page again when it runs out.
 * It counts from the server's figure, because the device's clock may be wrong.
 * @param {HTMLElement} element
 */
export function countDown(element) {
  // The server rounds its seconds down, so one more is surely past the end.
  const end = Date.now() + (Number(element.dataset.secondsLeft) + 1) * 1000;
  const timer = setInterval(() => {
    const left = Math.ceil((end - Date.now()) / MINUTE_MS);
    if (left > 0) {
      const time = { hours: Math.floor(left / 60), minutes: left % 60 };
      const text = _("%(hours)s h %(minutes)s min left", time);
      if (element.textContent !== text) element.textContent = text;
    } else {
      clearInterval(timer);
      location.reload();
    }
  }, 1000);
}
