// The teacher's pages and the projector: they follow the class, and send forms without reloading.

import { runClocks } from "./clocks.js";
import { sendForms } from "./forms.js";
import { LivePage } from "./live-page.js";
import { runMenus } from "./menus.js";

const page = new LivePage();
sendForms(page);
runMenus();
runClocks();

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("#print")) print();
  if (target.closest("#full-screen")) document.documentElement.requestFullscreen?.();
});

// The projected debrief turns by the arrows of a keyboard or a clicker, as slides do.
document.addEventListener("keydown", ({ key, altKey, metaKey }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!step || altKey || metaKey) return;
  const slides = [...document.querySelectorAll(".slide")];
  const shown = slides.findIndex((slide) => slide.getBoundingClientRect().bottom > innerHeight / 2);
  slides[shown + (document.dir === "rtl" ? -step : step)]?.scrollIntoView();
});
