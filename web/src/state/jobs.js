// Work that replaces the model: it shows progress, can be cancelled, and sets <html data-state>.
import { batch, computed, signal } from "@preact/signals";
import { Cancelled, call, cancel, clearTheWay, flush, python } from "../engine/engine.js";
import { tell } from "./toasts.js";

/**
 * @typedef {(method: string, parameters?: Record<string, unknown>) => Promise<any>} Step
 * @typedef {Error & {option?: string | null}} Failure
 */

/** @type {import("@preact/signals").Signal<{label: string} | null>} */
export const job = signal(null);

/** @type {import("@preact/signals").Signal<Failure | null>} */
const jobFailure = signal(null);

/** @type {import("@preact/signals").ReadonlySignal<Failure | null>} */
export const failure = computed(() =>
  python.value instanceof Error ? python.value : jobFailure.value,
);

/** Run once a job's model has been snapshotted. @type {(() => Promise<unknown>)[]} */
export const afterJobs = [];

export const phase = computed(() => {
  if (job.value) return "working";
  if (failure.value) return "error";
  return python.value === "starting" ? "starting" : "ready";
});

/** Ends when the work of every job so far has. @type {Promise<unknown>} */
let turn = Promise.resolve();
let cancelling = new AbortController();

/**
 * Run `work`, which calls Python through `step`. Jobs take turns, so none meets another's
 * half-made changes.
 * @param {string} label What is being done, until the core names a stage.
 * @param {(step: Step) => Promise<unknown>} work
 * @returns {Promise<boolean>} Whether it finished.
 */
export async function runJob(label, work) {
  const [mine, { signal: cancelled }] = [{ label }, cancelling];
  const options = { wanted: () => !cancelled.aborted, long: true, firm: true };
  batch(() => {
    job.value = mine;
    jobFailure.value = null;
  });
  let begun = false;
  const outcome = turn.then(async () => {
    await unless(cancelled, clearTheWay());
    begun = true;
    await work((method, parameters) => call(method, parameters, options));
  });
  const ended = outcome.then(
    () => null,
    (/** @type {Error} */ error) => error,
  );
  turn = ended;
  const problem = await ended;
  if (begun) await shownAndStored();
  if (problem instanceof Cancelled) tell("Cancelled. Nothing is lost.");
  if (job.value === mine) {
    batch(() => {
      jobFailure.value = problem instanceof Cancelled ? null : problem;
      job.value = null;
    });
  }
  return !problem;
}

/** "ready" promises that the view shows the new model, and that a reload would find it. */
async function shownAndStored() {
  // The views make their calls once they have been drawn again.
  await new Promise((resolve) => setTimeout(resolve));
  await flush().catch(() => {});
  await Promise.all(afterJobs.map((keep) => keep()));
}

/** @param {AbortSignal} cancelled @param {Promise<unknown>} wait */
const unless = (cancelled, wait) =>
  new Promise((resolve, reject) => {
    wait.then(resolve, reject);
    if (cancelled.aborted) reject(new Cancelled());
    cancelled.addEventListener("abort", () => reject(new Cancelled()));
  });

/** Stop the running call, and every job that waits. */
export function cancelWork() {
  cancelling.abort();
  cancelling = new AbortController();
  return cancel();
}

export function dismissFailure() {
  jobFailure.value = null;
}
