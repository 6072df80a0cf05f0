// A module of its own, so that an export can put another in its place.

/** @param {URL} address */
export async function fetchJson(address) {
  return (await fetch(address)).json();
}
