// Which modules start a bundle. Every path is relative to the static folder.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** The folder that the bundles are written to. */
export const OUTPUT = "built";

/** The modules that a served page runs, besides each folder's main.js. */
const SMALL_SCRIPTS = [
  "js/closed-page.js",
  "js/every-page.js",
  "js/second-press.js",
  "js/engine/script-failure.js",
  "js/editor/print.js",
  "js/room/boot.js",
];
/** These folders' main.js is imported by another module, or runs only in an export. */
const NOT_PAGES = ["export", "puzzles"];

/** In these, each `import()` is fetched when it is called. Any other bundle is one file. */
export const SPLIT = ["js/room/main.js", "js/editor/main.js"];

/** The modules that only an export runs. js/export/main.js includes the room's. */
const EXPORT_SCRIPTS = ["boot", "main", "other-page", "offline-worker"].map(
  (name) => `js/export/${name}.js`,
);
/** The served scripts that an export has no use for. */
const NEED_A_SERVER =
  /^js\/(boards|classes|closed-page|editor|hub|playground|replay|room|teacher|tournament)[/.]/;

/** In an export, each module on the right replaces one that would talk to the server. */
export const EXPORT_REPLACEMENTS = {
  "js/engine/fetch-json.js": "js/export/fetch-json.js",
  "js/kiosk/server.js": "js/export/kiosk-server.js",
  "js/room/sphere/load-picture.js": "js/export/load-picture.js",
  "js/room/server.js": "js/export/room-server.js",
  "js/engine/scores/server.js": "js/export/scores-server.js",
};

/** The folders that a module loads files from as it runs, which an export must then include. */
export const ASSET_FOLDERS = { "js/engine/sheets.js": "sprites" };

/** @param {string} root */
export function servedEntries(root) {
  const mains = readdirSync(join(root, "js"))
    .filter((folder) => !NOT_PAGES.includes(folder))
    .map((folder) => `js/${folder}/main.js`)
    .filter((path) => existsSync(join(root, path)));
  return [...mains, ...SMALL_SCRIPTS].sort();
}

/** @param {string} root */
export function exportEntries(root) {
  return [...EXPORT_SCRIPTS, ...servedEntries(root).filter((path) => !NEED_A_SERVER.test(path))];
}

/**
 * Every version of every game's rules.
 * @param {string} root
 */
export function rulesEntries(root) {
  return readdirSync(join(root, "js"))
    .filter((game) => existsSync(join(root, "js", game, "rules")))
    .flatMap((game) =>
      readdirSync(join(root, "js", game, "rules")).map((v) => `js/${game}/rules/${v}/index.js`),
    )
    .filter((path) => existsSync(join(root, path)))
    .sort();
}
