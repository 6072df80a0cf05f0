// Directions in a sphere, in degrees: yaw clockwise from the photo's middle, and pitch upwards.

/** @typedef {{yaw: number, pitch: number, hfov: number}} Camera `hfov` is how wide it sees. */
/**
 * @typedef {object} Still A view's picture, on a plane one unit in front of the camera.
 * @property {number} right How far its right edge is from its middle.
 * @property {number} middle How far its middle is above the horizon.
 */

const DEGREES = 180 / Math.PI;

/**
 * The shortest turn from one yaw to another, from -180 to 180.
 * @param {number} from
 * @param {number} to
 */
export function turnBetween(from, to) {
  return to - from - 360 * Math.round((to - from) / 360);
}

/**
 * The camera that sees what a view's still shows.
 * @param {Still} still
 * @param {number} angle The view's yaw.
 * @returns {Camera}
 */
export function cameraOf({ right, middle }, angle) {
  return { yaw: angle, pitch: Math.atan(middle) * DEGREES, hfov: 2 * Math.atan(right) * DEGREES };
}

/**
 * The CSS transform that stands an element, which fills the frame, where a view's still is.
 * @param {Camera} camera
 * @param {Still} still
 * @param {number} angle The view's yaw.
 * @param {number} width The frame's, in pixels.
 */
export function planeTransform({ yaw, pitch, hfov }, { right, middle }, angle, width) {
  const eye = width / 2 / Math.tan(hfov / 2 / DEGREES);
  const unit = width / 2 / right;
  return [
    `perspective(${eye}px) translateZ(${eye}px)`,
    `rotateX(${pitch}deg) rotateY(${yaw - angle}deg)`,
    `translate3d(0, ${-middle * unit}px, ${-unit}px)`,
  ].join(" ");
}

/**
 * Restate how a camera leaned. Photo Sphere's metadata pitches it and then rolls it, and Pannellum
 * does so in the other order, which also leaves a small turn over.
 * @param {number} pitch
 * @param {number} roll
 */
export function poseForPannellum(pitch, roll) {
  const { sin, cos, atan2 } = Math;
  const [p, r] = [pitch / DEGREES, roll / DEGREES];
  return {
    pitch: atan2(sin(p), cos(p) * cos(r)) * DEGREES,
    roll: Math.asin(cos(p) * sin(r)) * DEGREES,
    yaw: atan2(sin(p) * sin(r), cos(r)) * DEGREES,
  };
}

/**
 * Where the back of a device points, however its screen is turned.
 * @param {number} alpha These three are a DeviceOrientationEvent's.
 * @param {number} beta
 * @param {number} gamma
 */
export function directionOfDevice(alpha, beta, gamma) {
  const [a, b, g] = [alpha, beta, gamma].map((angle) => angle / DEGREES);
  const { sin, cos } = Math;
  const east = -cos(a) * sin(g) - sin(a) * sin(b) * cos(g);
  const north = -sin(a) * sin(g) + cos(a) * sin(b) * cos(g);
  return { yaw: Math.atan2(east, north) * DEGREES, pitch: Math.asin(-cos(b) * cos(g)) * DEGREES };
}

/**
 * Whether two cameras differ by less than can be seen.
 * @param {Camera} one
 * @param {Camera} other
 */
export function isSameCamera(one, other) {
  const apart = [turnBetween(one.yaw, other.yaw), one.pitch - other.pitch, one.hfov - other.hfov];
  return Math.hypot(...apart) < 0.1;
}
