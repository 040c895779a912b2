// Runs before the page's own script, and times it from inside.
{
  let [asked, answered, inputAt, answeredAt] = [0, 0, 0, 0];
  const post = Worker.prototype.postMessage;
  const heard = new WeakSet();
  const hear = ({ data }) => {
    if (data.id) [answered, answeredAt] = [answered + 1, performance.now()];
  };
  for (const type of ["click", "input", "change"]) {
    addEventListener(type, ({ timeStamp }) => (inputAt ||= timeStamp), true);
  }
  Worker.prototype.postMessage = function (...parts) {
    if (!heard.has(this)) this.addEventListener("message", hear);
    heard.add(this);
    asked++;
    post.apply(this, parts);
  };

  const working = () => document.documentElement.dataset.state === "working";
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

  globalThis.probe = {
    /** The state that the page's work ends in, and when. */
    settled: () =>
      new Promise((resolve) => {
        const look = () => {
          const { state } = document.documentElement.dataset;
          if (state === "ready" || state === "error") resolve([state, performance.now()]);
        };
        new MutationObserver(look).observe(document.documentElement, { attributes: true });
        look();
      }),

    /** Milliseconds from an action until the frame that shows every reply it led to. */
    async respond(action) {
      const [start, before] = [performance.now(), asked];
      action();
      do await painted();
      while (asked > answered || (asked === before && performance.now() - start < 1000));
      return performance.now() - start;
    },

    async untilReady(action) {
      const start = performance.now();
      action();
      return (await probe.settled())[1] - start;
    },

    async quiet() {
      for (let before = -1; asked !== before || asked > answered || working(); ) {
        before = asked;
        await new Promise((done) => setTimeout(done, 500));
      }
    },

    watchInput() {
      inputAt = 0;
    },

    sinceInput: () => Math.max(0, answeredAt - inputAt),

    type(input, value) {
      input.value = value;
      input.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertText" }));
    },
  };
}
