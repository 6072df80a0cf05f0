// Lays a large picture's tiles over it: those in sight, at the level that the zoom calls for.

/** @typedef {{width: number, height: number, prefix: string}} Level */
/** @typedef {{side: number, widestCopy: number, levels: Level[]}} Pyramid From the largest level. */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
/** @typedef {{level: Level, column: number, row: number, address: string}} Tile */

/** A level still looks sharp when stretched by this much. */
const MOST_STRETCH = 1.5;
/** Until a tile has come, the server may be cutting the picture, and lets only a few wait. */
const FIRST_LOADS_AT_ONCE = 6;
/** With fewer, a slow line would stand idle while each next request travels. */
const LOADS_AT_ONCE = 16;
const MOST_TILES = 300;
/** The server turns requests away while many wait for a picture to be cut. */
const RETRY_MS = 1000;
const MOST_TRIES = 6;

/**
 * List the tiles that make a picture sharp, from the middle of the window outwards.
 * @param {Pyramid} pyramid
 * @param {Box} picture Where the whole picture lies.
 * @param {Box} sight The part of the page that can be seen.
 * @param {number} density The screen's pixels to one of the page's.
 * @returns {Tile[]} Empty while an ordinary copy is enough.
 */
export function tilesInSight({ side, widestCopy, levels }, picture, sight, density) {
  const width = picture.right - picture.left;
  const needed = (width * density) / MOST_STRETCH;
  if (needed <= widestCopy) return [];
  const level = levels.findLast((each) => each.width >= needed) ?? levels[0];
  const size = (side * width) / level.width;
  const [left, right] = [sight.left, sight.right].map((x) => (x - picture.left) / size);
  const [top, bottom] = [sight.top, sight.bottom].map((y) => (y - picture.top) / size);

  const tiles = between(left, Math.min(right, level.width / side)).flatMap((column) =>
    between(top, Math.min(bottom, level.height / side)).map((row) => {
      return { level, column, row, address: `${level.prefix}${column}-${row}.webp` };
    }),
  );
  const distance = (/** @type {Tile} */ { column, row }) =>
    Math.hypot(2 * column + 1 - left - right, 2 * row + 1 - top - bottom);
  return tiles.sort((one, other) => distance(one) - distance(other));
}

/**
 * The numbers of the tiles that a stretch touches.
 * @param {number} from In tiles.
 * @param {number} to
 */
function between(from, to) {
  const first = Math.max(0, Math.floor(from));
  return Array.from({ length: Math.max(0, Math.ceil(to) - first) }, (_, index) => first + index);
}

export class TileLayer {
  /** It is `aria-busy` until everything in sight is sharp. */
  element = Object.assign(document.createElement("div"), { className: "detail-tiles" });
  #side;
  /** @type {Tile[]} */
  #wanted = [];
  /** @type {Map<string, HTMLImageElement>} Those loaded or loading, by address, from the oldest. */
  #images = new Map();
  /** @type {Map<string, number>} */
  #failures = new Map();
  /** @type {Set<HTMLImageElement>} */
  #loading = new Set();
  #loadsAtOnce = FIRST_LOADS_AT_ONCE;

  /** @param {number} side */
  constructor(side) {
    this.#side = side;
  }

  /**
   * Ask for one tile, so that a server that has yet to cut the picture starts before any zoom.
   * @param {Level} level
   */
  prepare(level) {
    const image = Object.assign(new Image(), { src: `${level.prefix}0-0.webp` });
    image.addEventListener("load", () => {
      this.#loadsAtOnce = LOADS_AT_ONCE;
    });
  }

  /**
   * Others that have come stay, so that nothing blurs meanwhile. Those on their way are cancelled.
   * Those that failed are tried again, since the network may be back.
   * @param {Tile[]} tiles
   */
  show(tiles) {
    this.#wanted = tiles;
    this.#failures.clear();
    const wanted = new Set(tiles.map((tile) => tile.address));
    for (const [address, image] of this.#images) {
      if (wanted.has(address)) continue;
      if (this.#loading.delete(image)) image.removeAttribute("src");
      else if (this.#images.size > MOST_TILES) image.remove();
      else continue;
      this.#images.delete(address);
    }
    this.#loadMore();
  }

  #loadMore() {
    for (const tile of this.#wanted) {
      const isGivenUp = (this.#failures.get(tile.address) ?? 0) >= MOST_TRIES;
      if (this.#loading.size < this.#loadsAtOnce && !isGivenUp && !this.#images.has(tile.address)) {
        this.#load(tile);
      }
    }
    this.element.setAttribute("aria-busy", String(this.#loading.size > 0));
  }

  /** @param {Tile} tile */
  async #load(tile) {
    const image = Object.assign(new Image(), { src: tile.address, alt: "", draggable: false });
    this.#images.set(tile.address, image);
    this.#loading.add(image);
    const hasCome = await image.decode().then(
      () => true,
      () => new Promise((resolve) => setTimeout(resolve, RETRY_MS, false)),
    );
    const wasCancelled = !this.#loading.delete(image);
    if (wasCancelled) return;
    if (hasCome) {
      Object.assign(image.style, this.#placeOf(tile));
      this.element.append(image);
      this.#loadsAtOnce = LOADS_AT_ONCE;
    } else {
      this.#failures.set(tile.address, (this.#failures.get(tile.address) ?? 0) + 1);
      this.#images.delete(tile.address);
    }
    if (this.element.isConnected) this.#loadMore();
  }

  /** @param {Tile} tile */
  #placeOf({ level: { width, height }, column, row }) {
    const [left, top] = [column * this.#side, row * this.#side];
    return {
      left: `${(100 * left) / width}%`,
      top: `${(100 * top) / height}%`,
      width: `${(100 * Math.min(this.#side, width - left)) / width}%`,
      height: `${(100 * Math.min(this.#side, height - top)) / height}%`,
      zIndex: String(width),
    };
  }
}
