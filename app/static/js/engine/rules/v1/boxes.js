/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */

/**
 * Whether two rectangles, given by centre and size, overlap or touch.
 * @param {Point} a
 * @param {Size} aSize
 * @param {Point} b
 * @param {Size} bSize
 */
export function touches(a, aSize, b, bSize) {
  return (
    2 * Math.abs(a.x - b.x) <= aSize.width + bSize.width &&
    2 * Math.abs(a.y - b.y) <= aSize.height + bSize.height
  );
}
