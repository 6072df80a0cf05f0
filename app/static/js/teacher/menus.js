// A menu is a <details>. Only one is open at a time, and it stays inside the window.

const MARGIN_PX = 8;

export function runMenus() {
  document.addEventListener("click", ({ target }) => {
    for (const menu of openMenus()) {
      if (!menu.contains(/** @type {Node} */ (target))) menu.open = false;
    }
  });
  document.addEventListener("keydown", ({ key }) => {
    for (const menu of key === "Escape" ? openMenus() : []) {
      menu.open = false;
      menu.querySelector("summary")?.focus();
    }
  });
  // This event does not bubble.
  document.addEventListener("toggle", afterToggle, { capture: true });
}

/** @param {Event} event */
function afterToggle({ target }) {
  const menu = openMenus().find((each) => each === target);
  if (!menu) return;
  bringIntoView(menu);
  const field = menu.querySelector("[data-takes-focus]");
  if (field instanceof HTMLElement) field.focus();
}

function openMenus() {
  return [...document.querySelectorAll("details")].filter((it) => it.matches(".menu[open]"));
}

/** @param {Element} menu */
function bringIntoView(menu) {
  const panel = /** @type {HTMLElement} */ (menu.querySelector(".menu-panel"));
  panel.style.translate = "";
  const overhang = panel.getBoundingClientRect().right + MARGIN_PX - document.body.clientWidth;
  panel.style.translate = `${-Math.max(overhang, 0)}px`;
  panel.scrollIntoView({ block: "nearest" });
}
