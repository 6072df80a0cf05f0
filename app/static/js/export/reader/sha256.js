// SHA-256, as in FIPS 180-4. Browsers have their own, but not on plain HTTP.

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}
const fractionBits = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) >>> 0;
const FIRST_WORDS = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_WORDS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * @param {string} text
 * @returns {string} In hexadecimal.
 */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set([...bytes, 0x80]);
  const message = new DataView(padded.buffer);
  message.setUint32(padded.length - 4, bytes.length * 8);

  let hash = FIRST_WORDS;
  for (let start = 0; start < padded.length; start += 64) {
    const block = Array.from({ length: 16 }, (_, index) => message.getUint32(start + 4 * index));
    const mixed = mix(hash, block);
    hash = hash.map((word, index) => (word + mixed[index]) >>> 0);
  }
  return hash.map((word) => word.toString(16).padStart(8, "0")).join("");
}

/**
 * @param {number[]} hash
 * @param {number[]} block
 */
function mix(hash, block) {
  const words = [...block];
  for (let index = 16; index < 64; index++) {
    const [early, late] = [words[index - 15], words[index - 2]];
    const ofEarly = rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3);
    const ofLate = rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10);
    words.push((words[index - 16] + ofEarly + words[index - 7] + ofLate) >>> 0);
  }
  return words.reduce(([a, b, c, d, e, f, g, h], word, index) => {
    const ofE = (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g));
    const ofA = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    const sum = h + ofE + ROUND_WORDS[index] + word;
    return [(sum + ofA) >>> 0, a, b, c, (d + sum) >>> 0, e, f, g];
  }, hash);
}
