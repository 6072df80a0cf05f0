// Stands in for engine/fetch-json.js, since a page from disk or in a sandbox may not fetch.

import { loadData } from "./load.js";

/** @param {URL} address */
export function fetchJson(address) {
  return loadData(`${address}.js`);
}
