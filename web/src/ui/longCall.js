import { call, cancel, snapshots } from "../engine/engine.js";
import { job } from "../state/jobs.js";

/** About what a restart of Python costs, so waiting is never much worse than cancelling. */
const PATIENCE_MS = 2000;
const LOOK_MS = 250;

/**
 * A view's long work. Python does one thing at a time, so the work is cancelled if it goes on
 * after the view has lost interest, and would keep the next view or search waiting.
 * @param {string} method @param {Record<string, unknown>} parameters @param {() => boolean} wanted
 */
export function longCall(method, parameters, wanted) {
  // A restart would lose what a job has left in the worker, or a model that has no snapshot.
  const inTheWay = () => !wanted() && !job.peek() && !snapshots.due.peek();
  let [running, waited] = [false, 0];
  const watch = setInterval(() => {
    waited = running && inTheWay() ? waited + LOOK_MS : 0;
    if (waited >= PATIENCE_MS) cancel();
  }, LOOK_MS);
  // The engine asks this when the call's turn has come.
  function begins() {
    running = wanted();
    return running;
  }
  return call(method, parameters, { wanted: begins, long: true }).finally(() =>
    clearInterval(watch),
  );
}
