/**
 * A whole number from 0 to `sides - 1`. Moves the stream on, which is one 32-bit counter.
 * @param {{random: number}} stream
 * @param {number} sides
 */
export function roll(stream, sides) {
  stream.random = (stream.random + 0x9e3779b9) >>> 0;
  let bits = stream.random;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) % sides;
}
