// Work that replaces the model: it shows progress, can be cancelled, and sets <html data-state>.
import { batch, computed, signal } from "@preact/signals";
import { Cancelled, call, cancel, flush, idle, python } from "../engine/engine.js";
import { model } from "./model.js";
import { tell } from "./toasts.js";

/**
 * @typedef {(method: string, parameters?: Record<string, unknown>) => Promise<any>} Step
 * @typedef {Error & {option?: string | null}} Failure
 */

/** @type {import("@preact/signals").Signal<{label: string, cancelled: boolean} | null>} */
export const job = signal(null);

/** @type {import("@preact/signals").Signal<Failure | null>} */
const jobFailure = signal(null);

/** @type {import("@preact/signals").ReadonlySignal<Failure | null>} */
export const failure = computed(() =>
  python.value instanceof Error ? python.value : jobFailure.value,
);

const QUICK_TO_STORE = 2000;

/** Run once a job's model has been snapshotted. @type {(() => Promise<unknown>)[]} */
export const afterJobs = [];

export const phase = computed(() => {
  if (job.value) return "working";
  if (failure.value) return "error";
  return python.value === "starting" ? "starting" : "ready";
});

/**
 * Run `work`, which calls Python through `step`. A newer job replaces one that is still running.
 * @param {string} label What is being done, until the core names a stage.
 * @param {(step: Step) => Promise<unknown>} work
 * @returns {Promise<boolean>} Whether it finished.
 */
export async function runJob(label, work) {
  const mine = { label, cancelled: false };
  const wanted = () => job.value === mine && !mine.cancelled;
  batch(() => {
    job.value = mine;
    jobFailure.value = null;
  });
  /** @type {Error | null} */
  let problem = null;
  try {
    await work((method, parameters) => call(method, parameters, { wanted, long: true }));
  } catch (error) {
    problem = /** @type {Error} */ (error);
  }
  // "ready" promises that the view shows the new model, so wait for the calls that it now makes.
  await new Promise((resolve) => setTimeout(resolve));
  await idle().catch(() => {});
  const kept = flush()
    .then(() => Promise.all(afterJobs.map((keep) => keep())))
    .catch(() => {});
  // A small model is stored in a moment, so that even an instant reload finds it.
  if ((model.value?.documents ?? 0) <= QUICK_TO_STORE) await kept;
  if (job.value === mine) {
    batch(() => {
      jobFailure.value = problem instanceof Cancelled ? null : problem;
      job.value = null;
    });
    if (problem instanceof Cancelled)
      tell("Cancelled. Your documents and last model are as they were.");
  }
  return !problem;
}

export function cancelWork() {
  if (job.value) job.value.cancelled = true;
  return cancel();
}

export function dismissFailure() {
  jobFailure.value = null;
}
