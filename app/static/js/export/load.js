// Loading by <script>, which is the only way that works in a page that is opened from disk.

/**
 * @param {string} file
 * @returns {Promise<HTMLScriptElement>} Once it has run.
 */
export function loadScript(file) {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { src: file });
    script.addEventListener("load", () => resolve(script));
    script.addEventListener("error", () => reject(new Error(`${file} did not load.`)));
    document.body.append(script);
  });
}

/** @param {string} file A script that app/export/hiding.py has written. */
export async function loadData(file) {
  const script = await loadScript(file);
  script.remove();
  return unscramble(Reflect.get(script, "scrambled"));
}

/**
 * Swap each printable character with its opposite.
 * @param {string} scrambled
 */
export function unscramble(scrambled) {
  const codes = new TextEncoder().encode(scrambled).map((code) => 0x20 + 0x7e - code);
  return JSON.parse(new TextDecoder().decode(codes));
}
