// Says so when a page's main script cannot be loaded. It imports nothing, so that it still runs.

addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLScriptElement)) return;
    for (const part of document.querySelectorAll("[data-on]")) {
      part.toggleAttribute("hidden", !part.matches("[data-on~=failed]"));
    }
  },
  { capture: true },
);
