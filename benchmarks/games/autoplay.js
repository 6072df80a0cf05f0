// Runs in a game's page before its own scripts: plays a recorded log there, at a set pace.

(() => {
  /** The page's loop plays no more than this in one call. */
  const MOST_TICKS = 15;
  const request = requestAnimationFrame.bind(window);
  const pace = { ticksPerFrame: 0, now: 0, tick: 0, until: 0, done: () => {} };
  let isLastCall = true;

  /** @param {FrameRequestCallback} refresh */
  function frame(refresh) {
    let left = pace.ticksPerFrame;
    do {
      const ticks = Math.min(left, MOST_TICKS);
      left -= ticks;
      isLastCall = left === 0;
      pace.now += (ticks * 1000) / 60;
      refresh(pace.now);
    } while (!isLastCall);
    if (pace.tick < pace.until) return;
    pace.ticksPerFrame = 0;
    pace.done();
  }

  window.requestAnimationFrame = (callback) => {
    // Playwright waits on frames too.
    if (callback.name !== "refresh") return request(callback);
    return isLastCall ? request(() => frame(callback)) : 0;
  };

  Object.assign(window, {
    /**
     * Make a run the player's best try, and put its inputs in place of the player's.
     * @param {string} game
     * @param {string} bestTry As JSON.
     */
    follow(game, bestTry) {
      const { world } = document.documentElement.dataset;
      localStorage.setItem(`room587.race:@${world}::${game}`, bestTry);
      const { Display, Run } = Reflect.get(window, "gameClasses");
      /** @type {{inputs: number[][]}} */
      const { inputs } = JSON.parse(bestTry);
      const actions = new Map(inputs.map(([tick, ...action]) => [tick, action]));
      const { advance } = Run.prototype;
      const { draw, react } = Display.prototype;
      Run.prototype.advance = function () {
        advance.call(this, actions.get(this.state.tick));
        pace.tick = this.state.tick;
      };
      Display.prototype.draw = function () {
        if (isLastCall) draw.call(this);
      };
      Display.prototype.react = function (/** @type {unknown} */ sound) {
        react.call(this, isLastCall ? sound : undefined);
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
