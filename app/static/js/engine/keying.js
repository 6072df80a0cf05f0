/** Transparency for pictures that have none, such as JPEGs. */

import { blankContext } from "./strip.js";

/** @typedef {{color: number[], tolerance: number}} Key  Red, green and blue, and how far each may be off. */

/**
 * A copy of a picture in which the key colour is transparent.
 * @param {HTMLImageElement | ImageBitmap} image
 * @param {Key} key
 */
export function keyedOut(image, { color: [red, green, blue], tolerance }) {
  const context = blankContext(image.width, image.height);
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  const { data } = pixels;
  for (let i = 0; i < data.length; i += 4) {
    const distance = Math.max(
      Math.abs(data[i] - red),
      Math.abs(data[i + 1] - green),
      Math.abs(data[i + 2] - blue),
    );
    if (distance <= tolerance) data[i + 3] = 0;
  }
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}
