// Runs in a game's page before its own scripts: plays a recorded log there, at a set pace.

(() => {
  const request = requestAnimationFrame.bind(window);
  const pace = { ticksPerFrame: 0, now: 0, tick: 0, until: 0, done: () => {} };

  window.requestAnimationFrame = (callback) =>
    request(() => {
      pace.now += (pace.ticksPerFrame * 1000) / 60;
      callback(pace.now);
      if (pace.tick < pace.until) return;
      pace.ticksPerFrame = 0;
      pace.done();
    });

  Object.assign(window, {
    /** @param {number[][]} inputs Replace the player's. */
    async follow(inputs) {
      const main = /** @type {HTMLScriptElement} */ (document.querySelector("script[src]"));
      const { Run } = await import(new URL("../engine/run.js", main.src).href);
      const actions = new Map(inputs.map(([tick, ...action]) => [tick, action]));
      const { advance } = Run.prototype;
      Run.prototype.advance = function () {
        advance.call(this, actions.get(this.state.tick));
        pace.tick = this.state.tick;
      };
    },

    /**
     * Resolves at that tick.
     * @param {[number, number]} plan The tick, and how many to play in a frame.
     */
    playUntil([until, ticksPerFrame]) {
      return new Promise((resolve) => {
        Object.assign(pace, { tick: 0, until, ticksPerFrame, done: resolve });
      });
    },
  });
})();
