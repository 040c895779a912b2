// The queue of calls to Python. Python cannot be interrupted in a page without custom headers, so
// Cancel, a crash and running out of memory all end alike: a new worker opens the last snapshot.
import { batch, signal } from "@preact/signals";
import { adopt, forget } from "../state/model.js";
import { CoreError, connect, lastLine } from "./connection.js";
import { Snapshots } from "./snapshots.js";

/** @typedef {import("./connection.js").Progress} Progress */

/** Thrown for a call that was cancelled or is no longer wanted. It is never shown as a failure. */
export class Cancelled extends Error {}

const QUIET_MS = 300;
/** About what a restart costs: work that has run for less is let finish. */
const PATIENCE_MS = 2000;

export const snapshots = new Snapshots();

/** @type {import("@preact/signals").Signal<"starting" | "up" | Error>} */
export const python = signal("starting");

/** How far Python's start or the running call has come, if it reports that.
 * @type {import("@preact/signals").Signal<Progress | null>} */
export const progress = signal(null);

/** Counts the restarts that fell back to an older model than the one that was shown. */
export const setbacks = signal(0);

/** Counts the crashes that no call was there to report. */
export const crashes = signal(0);

/** @type {ReturnType<typeof connect>} */
let connection;
/** @type {Promise<void>} */
let started;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** The call that Python is answering. @type {{since: number, givesWay: () => boolean} | null} */
let working = null;
let quiet = 0;

/** Start Python, ending any earlier worker, and open the last snapshot in it.
 * @param {Error} [reason] What the running call fails with. */
export function start(reason = new Cancelled()) {
  connection?.end(reason);
  python.value = "starting";
  const mine = connect(
    (report) => {
      progress.value = report;
    },
    (error) => {
      if (python.value !== "up") return mine.end(error);
      if (!working) crashes.value++;
      start(crashed(error));
    },
  );
  connection = mine;
  started = mine
    .start()
    .then(() => snapshots.restore(mine))
    .then(
      (restored) => settle(mine, "up", restored),
      (error) => settle(mine, new Error(error.message)),
    );
  return started;
}

/** @param {typeof connection} which @param {"up" | Error} state
 * @param {Awaited<ReturnType<Snapshots["restore"]>>} [restored] */
function settle(which, state, restored) {
  if (which !== connection) return;
  batch(() => {
    if (restored?.summary) adopt(restored.summary, restored.behind);
    else if (restored) forget();
    if (restored?.behind) setbacks.value++;
    progress.value = null;
    python.value = state;
  });
}

/**
 * Call an exposed function of `lsi_core.bridge`. Calls run one at a time, in order.
 * @param {string} method Such as "search.query".
 * @param {Record<string, unknown>} [parameters]
 * @param {{wanted?: () => boolean, long?: boolean, firm?: boolean}} [options] A call no longer
 *   `wanted` when its turn comes is dropped. A `long` one may be cancelled, so the model is
 *   snapshotted before it; it also gives way to a job, unless it is `firm` and still wanted.
 * @returns {Promise<any>}
 */
export function call(method, parameters = {}, { wanted = () => true, long, firm } = {}) {
  return enqueue(async () => {
    if (long && wanted()) await save();
    if (!wanted()) throw new Cancelled();
    working = { since: performance.now(), givesWay: () => Boolean(long) && !(firm && wanted()) };
    const reply = await connection.call(method, parameters).finally(() => {
      working = null;
    });
    if (reply.model) {
      const summary = reply.model;
      batch(() => {
        snapshots.outdate(summary.change);
        adopt(summary);
      });
    }
    return reply.result;
  });
}

/** Stop the running call. A snapshot that is being taken is let finish: the restart needs it. */
export async function cancel() {
  if (working && python.value === "up") await start();
}

/** Bring the snapshot up to date now, rather than at the next quiet moment. */
export const flush = () => enqueue(save);

/** Resolves once every call so far has ended. A view's long work is broken off, not waited for. */
export function clearTheWay() {
  const watch = setInterval(() => {
    if (working?.givesWay() && performance.now() - working.since > PATIENCE_MS) cancel();
  }, QUIET_MS);
  return enqueue(async () => {}).finally(() => clearInterval(watch));
}

const save = () => snapshots.take(connection);

/** @template T @param {() => Promise<T>} work @returns {Promise<T>} */
function enqueue(work) {
  clearTimeout(quiet);
  const result = queue.then(async () => {
    while (python.value === "starting") await started;
    if (python.value instanceof Error) throw python.value;
    try {
      return await work();
    } catch (error) {
      throw recovered(/** @type {Error} */ (error));
    } finally {
      if (python.value === "up") progress.value = null;
    }
  });
  const mine = result
    .catch(() => {})
    .then(() => {
      if (queue === mine && snapshots.wanted)
        quiet = setTimeout(() => flush().catch(() => {}), QUIET_MS);
    });
  queue = mine;
  return result;
}

/** WebAssembly never gives memory back, and after a fault Python's state cannot be trusted.
 * @param {Error} error */
function recovered(error) {
  if (python.value !== "up" || (error instanceof CoreError && error.name !== "MemoryError")) {
    return error;
  }
  if (error instanceof Cancelled) return error;
  const reason = error instanceof CoreError ? error : crashed(error);
  // An ordinary exception leaves the interpreter sound.
  if (error.name !== "PythonError" || starved(error)) start(reason);
  return reason;
}

/** Memory can also run out as data crosses to Python or back, where the bridge cannot say so.
 * @param {Error} error */
const starved = (error) => lastLine(error).startsWith("MemoryError");

/** @param {Error} error */
function crashed(error) {
  const what = starved(error)
    ? "The browser ran out of memory. Try fewer documents, or the command line"
    : `That step failed unexpectedly (${lastLine(error)})`;
  return new Error(`${what}. Your documents and last model are safe.`, { cause: error });
}
