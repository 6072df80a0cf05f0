/** The playfield: a canvas measured in field units, with scrolling backgrounds and sprites. */

/**
 * @typedef {import("./strip.js").Strip} Strip
 * @typedef {import("./sprite.js").Sprite} Sprite
 * @typedef {{strip: Strip, scrollX?: number, scrollY?: number, alpha?: number, top?: number}} Layer
 *   A background that wraps. Its offsets move the screen, in units a tick, so the picture seems to
 *   go the other way. With `top` it is a single band at that height, which wraps only sideways.
 */

/** Copying tiles one by one is quicker than a pattern, until there are thousands of them. */
const SMALL_TILE_PIXELS = 64 * 64;

export class Playfield {
  #owedTicks = 0;
  /** @type {(() => void)[]} */
  #awaitingResize = [];
  /** Canvas pixels to a field unit. */
  scale = 1;
  ticks = 0;
  /** @type {Layer[]} */
  layers = [];
  /** @type {Sprite[]} */
  sprites = [];

  /**
   * The stylesheet must give the canvas its size, in the field's proportions, with no border or
   * padding. The canvas is then exactly the field, and so clips whatever crosses an edge.
   * @param {HTMLCanvasElement} canvas
   * @param {{width: number, height: number, tickRate?: number, alpha?: boolean, onResize?: () => void}} options
   *   `tickRate` is animation ticks a second. A canvas without `alpha` is opaque, and quicker to
   *   show. A resize blanks the canvas, and calls `onResize`.
   */
  constructor(
    canvas,
    { width, height, tickRate = 60, alpha = true, onResize = () => this.draw() },
  ) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha }));
    this.width = width;
    this.height = height;
    this.tickRate = tickRate;

    /** Draws the picture again, as after a resize. */
    this.redraw = onResize;

    const refit = () => {
      if (!this.#fit()) return;
      onResize();
      for (const resolve of this.#awaitingResize.splice(0)) resolve();
    };
    const watchPixelRatio = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", watchPixelRatio, { once: true });
      query.addEventListener("change", refit, { once: true });
    };
    this.#fit();
    watchPixelRatio();
    new ResizeObserver(refit).observe(canvas);
  }

  /**
   * Change the field's size in units. The canvas must have been given the new proportions.
   * @param {number} width
   * @param {number} height
   */
  resize(width, height) {
    this.width = width;
    this.height = height;
    this.#fit();
  }

  /** @returns {Promise<void>} Resolves when the canvas next changes its size in pixels. */
  resized() {
    return new Promise((resolve) => this.#awaitingResize.push(resolve));
  }

  /** Give the canvas one pixel for each of the screen's, and say whether that changed it. */
  #fit() {
    const { canvas } = this;
    const box = canvas.getBoundingClientRect();
    const width = Math.round(box.width * devicePixelRatio);
    const height = Math.round(box.height * devicePixelRatio);
    if (!width || !height) return false;
    this.scale = width / this.width;
    if (width === canvas.width && height === canvas.height) return false;
    canvas.width = width;
    canvas.height = height;
    return true;
  }

  /**
   * Where a pointer is, in field units. Outside the canvas that is outside the field.
   * @param {{clientX: number, clientY: number}} pointer
   */
  toField({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    return {
      x: ((clientX - box.left) / box.width) * this.width,
      y: ((clientY - box.top) / box.height) * this.height,
    };
  }

  /** One animation tick. A sprite that has played once and ended is taken off. */
  tick() {
    this.ticks++;
    for (const sprite of this.sprites) sprite.tick();
    this.sprites = this.sprites.filter((sprite) => !sprite.done);
  }

  /**
   * Play as many ticks as this much time holds.
   * @param {number} seconds
   */
  advance(seconds) {
    this.#owedTicks += seconds * this.tickRate;
    // Sixtieths do not add up to exactly 1.
    for (; this.#owedTicks > 1 - 1e-9; this.#owedTicks--) this.tick();
  }

  /** Blank the canvas, and set its context to field units. */
  clear() {
    this.context.setTransform(this.scale, 0, 0, this.scale, 0, 0);
    this.context.clearRect(0, 0, this.width + 1, this.height + 1);
  }

  /**
   * Draw a background as it lies after this many ticks.
   * @param {Layer} layer
   */
  drawLayer({ strip, scrollX = 0, scrollY = 0, alpha = 1, top }, ticks = this.ticks) {
    const { context, canvas, scale } = this;
    const tile = strip.cell(0, scale);
    const [width, height] = strip.pixelSize(scale);
    const { e: shiftX, f: shiftY } = context.getTransform();
    const left = firstTile(shiftX - (scrollX * ticks * width) / strip.width, width);
    const first =
      top === undefined
        ? firstTile(shiftY - (scrollY * ticks * height) / strip.height, height)
        : Math.round(shiftY + top * scale);
    const end = top === undefined ? canvas.height : first + height;

    // Tiles are laid on whole pixels, so that no seam shows between them.
    context.save();
    context.setTransform(1, 0, 0, 1, left, first);
    context.globalAlpha *= alpha;
    if (width * height < SMALL_TILE_PIXELS) {
      context.fillStyle = /** @type {CanvasPattern} */ (context.createPattern(tile, "repeat"));
      context.fillRect(0, 0, canvas.width - left, end - first);
    } else {
      for (let y = 0; y < end - first; y += height) {
        for (let x = 0; x < canvas.width - left; x += width) {
          context.drawImage(tile, x, y, width, height);
        }
      }
    }
    context.restore();
  }

  /** Draw the layers from first to last, and then the sprites. */
  draw() {
    this.clear();
    for (const layer of this.layers) this.drawLayer(layer);
    for (const sprite of this.sprites) sprite.draw(this);
  }
}

/**
 * Where the tile that covers pixel 0 begins, when some tile begins at `offset`.
 * @param {number} offset
 * @param {number} size
 */
function firstTile(offset, size) {
  const rest = Math.round(offset) % size;
  return rest > 0 ? rest - size : rest;
}
