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
