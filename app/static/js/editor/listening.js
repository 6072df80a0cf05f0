// Play a few seconds of a sound that the author may choose.

import { around, on } from "./dom.js";

const SAMPLE_MS = 6000;

/** The room's sounds are loaded only when one is first wanted. */
async function loadPlayer() {
  const [{ Sound }, { RoomSounds }] = await Promise.all([
    import("../engine/sound.js"),
    import("../room/sounds.js"),
  ]);
  const sound = new Sound();
  sound.wake();
  // A note is dropped unless the browser has started to play.
  await new Promise((resolve) => sound.whenStarted(({ context }) => resolve(context.resume())));
  return new RoomSounds(sound);
}

export function watchListening() {
  /** @type {ReturnType<typeof loadPlayer> | undefined} */
  let loading;
  let timer = 0;
  on("click", "[data-listens]", async (button) => {
    loading ??= loadPlayer();
    const player = await loading;
    const stop = () => player.setAmbience("");
    const { listens = "", kind } = button.dataset;
    stop();
    if (kind === "effect") player.play(listens);
    else player.setAmbience(listens);
    clearTimeout(timer);
    timer = window.setTimeout(stop, SAMPLE_MS);
    around(button, "dialog")?.addEventListener("close", stop);
  });
}
