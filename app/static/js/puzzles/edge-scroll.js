// Scrolls a tall puzzle while a piece is held near the top or the bottom of what can be seen.

const EDGE_PIXELS = 44;
const PIXELS_PER_MS = 0.45;

/**
 * The column of words in a wide window, and otherwise the page.
 * @param {Element} panel
 */
function scrollerOf(panel) {
  for (let each = panel.parentElement; each; each = each.parentElement) {
    const canScroll = getComputedStyle(each).overflowY === "auto";
    if (canScroll && each.scrollHeight > each.clientHeight) return each;
  }
  return undefined;
}

/** In a tall window, the tools cover the foot of the page. */
function seenOfPage() {
  const covered = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom);
  return { top: 0, bottom: innerHeight - (covered || 0) };
}

/**
 * @param {Element} panel
 * @param {PointerEvent} press Where the drag began.
 * @param {(pointer: PointerEvent) => void} follow Called whenever the pointer or the panel moves.
 */
export function scrollAtEdges(panel, press, follow) {
  const scroller = scrollerOf(panel);
  const seen = scroller?.getBoundingClientRect() ?? seenOfPage();
  let pointer = press;
  let before = performance.now();
  let frame = requestAnimationFrame(step);

  function direction() {
    const { top, bottom } = panel.getBoundingClientRect();
    const y = pointer.clientY;
    // A piece that was picked up at an edge must not scroll as it is carried away from there.
    if (y < Math.min(seen.top + EDGE_PIXELS, press.clientY) && top < seen.top) return -1;
    return y > Math.max(seen.bottom - EDGE_PIXELS, press.clientY) && bottom > seen.bottom ? 1 : 0;
  }

  function step() {
    const now = performance.now();
    const pixels = direction() * PIXELS_PER_MS * (now - before);
    before = now;
    if (pixels) {
      (scroller ?? window).scrollBy(0, pixels);
      follow(pointer);
    }
    frame = requestAnimationFrame(step);
  }

  return {
    move: (/** @type {PointerEvent} */ event) => {
      pointer = event;
      follow(event);
    },
    stop: () => cancelAnimationFrame(frame),
  };
}
