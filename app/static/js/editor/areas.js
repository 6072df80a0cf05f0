// The geometry of areas: rectangles and shapes with any corners, in percent of a picture.

/**
 * @typedef {[number, number]} Point
 * @typedef {number[] | Point[]} Area [left, top, right, bottom], or corners
 */

const LEAST_SIZE = 1;
/** The box that a click stands for, at the top left of the picture. */
const USUAL_BOX = [0, 0, 14, 18];

/**
 * @param {Area} area
 * @returns {area is number[]}
 */
export function isRectangle(area) {
  return typeof area[0] === "number";
}

/**
 * @param {Area} area
 * @returns {Point[]} clockwise from the top left, for a rectangle
 */
export function cornersOf(area) {
  if (!isRectangle(area)) return area;
  const [left, top, right, bottom] = area;
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** @param {Point[]} corners */
export function boundsOf(corners) {
  const [xs, ys] = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/**
 * Keep a point on the picture, to a tenth of a percent.
 * @param {number[]} point
 */
export function onPicture(point) {
  return /** @type {Point} */ (
    point.map((n) => Math.round(10 * Math.min(100, Math.max(0, n))) / 10)
  );
}

/** @param {Area} area */
export function isLargeEnough(area) {
  const [left, top, right, bottom] = boundsOf(cornersOf(area));
  return area.length >= 3 && right - left >= LEAST_SIZE && bottom - top >= LEAST_SIZE;
}

/**
 * Move an area as far as the picture's edges allow.
 * @param {Area} area
 * @param {number[]} by
 * @returns {Area}
 */
export function moved(area, by) {
  const [left, top, right, bottom] = boundsOf(cornersOf(area));
  const dx = Math.min(100 - right, Math.max(-left, by[0]));
  const dy = Math.min(100 - bottom, Math.max(-top, by[1]));
  const corners = cornersOf(area).map(([x, y]) => onPicture([x + dx, y + dy]));
  return isRectangle(area) ? boundsOf(corners) : corners;
}

/** @param {number[]} point */
export function boxAround([x, y]) {
  return /** @type {number[]} */ (moved(USUAL_BOX, [x - USUAL_BOX[2] / 2, y - USUAL_BOX[3] / 2]));
}

/**
 * Move one corner. A rectangle stays one.
 * @param {Area} area
 * @param {number} index
 * @param {number[]} by
 * @returns {Area}
 */
export function reshaped(area, index, by) {
  const corners = [...cornersOf(area)];
  corners[index] = onPicture([corners[index][0] + by[0], corners[index][1] + by[1]]);
  return isRectangle(area) ? boundsOf([corners[index], corners[(index + 2) % 4]]) : corners;
}

/**
 * Add a corner halfway from one to the next.
 * @param {Area} area
 * @param {number} index
 */
export function withCornerAfter(area, index) {
  const corners = cornersOf(area);
  const [one, next] = [corners[index], corners[(index + 1) % corners.length]];
  const between = onPicture([(one[0] + next[0]) / 2, (one[1] + next[1]) / 2]);
  return [...corners.slice(0, index + 1), between, ...corners.slice(index + 1)];
}
