/** Reads the `<param>` lines of a Java applet, as people paste them. */

/**
 * @typedef {object} Applet
 * @property {string} background  A file name, or "" for none.
 * @property {number} scrollX
 * @property {number} scrollY
 * @property {string} [width]  As it was written, less any unit.
 * @property {string} [height]
 * @property {{name: string, spec: string}[]} sprites
 */

export const MAX_SPRITES = 40;
const MAX_CHARACTERS = 100_000;

/** An <object> gives these to Java itself, and not to the applet. */
const JAVAS_OWN = ["archive", "code", "codebase", "type"];
/** A sprite may have one of those names too, and its number of frames tells it apart. */
const HAS_FRAMES = /,\s*\d/;

const COMMENT = /<!--.*?(?:-->|$)/gs;
const TAG = /<(?:param|applet|object)\s(?:=\s*"[^"\n]*"|[^<>])*>?/gi;
/** A word processor curls the quotes. */
const CURLED_VALUE = /=\s*[“”„″‘’]([^=]*?)[“”″‘’"'](?=[\s/>]|$)/g;
/** HTML ends an unquoted value at the first space, but a spec is full of spaces. */
const PARAM_VALUE = /=\s*(?:"[^"]*"|'[^']*'|(.*?)(?= \w+ ?=| ?\/?>|$))/g;
/** Other tags have attributes with no value, such as MAYSCRIPT, so there a space ends a value. */
const OTHER_VALUE = /=\s*(?:"[^"]*"|'[^']*'|(.*?)(?= |\/?>|$))/g;

/** @param {string} html */
const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

/** @param {string} tag */
function wellQuoted(tag) {
  const value = /^<param/i.test(tag) ? PARAM_VALUE : OTHER_VALUE;
  return tag
    .replace(/\s+/g, " ")
    .replace(/>?$/, ">")
    .replace(CURLED_VALUE, '="$1"')
    .replace(value, (quoted, bare) => (bare === undefined ? quoted : `="${bare}"`));
}

/**
 * @param {string} name
 * @param {string} text
 */
function offset(name, text) {
  const value = Number(text.replace(/^[−–]/, "-"));
  if (text && Number.isFinite(value)) return value;
  throw new SyntaxError(`${name} must be a number, not “${text}”.`);
}

/**
 * Read a block, or throw a SyntaxError that says what is wrong with it.
 * @param {string} text
 * @returns {Applet}
 */
export function parseApplet(text) {
  if (text.length > MAX_CHARACTERS) {
    throw new SyntaxError(`A block may have ${MAX_CHARACTERS.toLocaleString("en")} characters.`);
  }
  // A block that is copied from a web page's source has its brackets escaped.
  const markup = text.includes("<") ? text : parsed(text).body.textContent;
  const tags = markup.replace(COMMENT, "").match(TAG) ?? [];
  const unclosed = tags.find((tag) => /=\s*"[^"“”]*$/.test(tag.replace(/=\s*"[^"]*"/g, "")));
  if (unclosed) throw new SyntaxError(`A quote is not closed in ${unclosed.trim()}`);
  const block = parsed(tags.map(wellQuoted).join(""));
  const params = [...block.querySelectorAll("param")];
  if (!params.length) throw new SyntaxError('There is no <param name="…" value="…"> line here.');

  /** @type {Applet} */
  const applet = { background: "", scrollX: 0, scrollY: 0, sprites: [] };
  for (const side of /** @type {const} */ (["width", "height"])) {
    // A size such as 100% says nothing about the field.
    const size = block.querySelector("applet, object")?.getAttribute(side)?.trim();
    if (size && !size.endsWith("%")) applet[side] = size.replace(/\s*px$/i, "");
  }
  for (const [index, param] of params.entries()) {
    const name = param.getAttribute("name")?.trim();
    const value = param.getAttribute("value")?.trim();
    if (!name) throw new SyntaxError(`<param> number ${index + 1} has no name.`);
    if (value === undefined) throw new SyntaxError(`The <param> named “${name}” has no value.`);
    const key = name.toLowerCase();
    if (key === "background") applet.background = value;
    else if (key === "backgroundscrollx") applet.scrollX = offset(name, value);
    else if (key === "backgroundscrolly") applet.scrollY = offset(name, value);
    else if (!JAVAS_OWN.includes(key) || HAS_FRAMES.test(value)) {
      applet.sprites.push({ name, spec: value });
    }
  }
  if (applet.sprites.length > MAX_SPRITES) {
    throw new SyntaxError(
      `There is room for ${MAX_SPRITES} sprites, not ${applet.sprites.length}.`,
    );
  }
  return applet;
}
