// Some documents opened as a corpus of their own, and the way back to the model they came from.
import { batch, effect, signal, untracked } from "@preact/signals";
import { call, flush, snapshots } from "../engine/engine.js";
import { job, runJob } from "../state/jobs.js";
import { model } from "../state/model.js";
import { adoptModelOptions, given } from "../state/settings.js";
import { currentView, showAnew } from "../state/view.js";

/**
 * @typedef {object} Level
 * @property {string} name Of the subset that was opened from here.
 * @property {string[]} documents Its ids.
 * @property {number} total The documents of this level's own model.
 * @property {import("../engine/snapshots.js").Snapshot} snapshot
 * @property {import("../state/settings.js").Values} given
 * @property {import("../state/view.js").View} view
 */

/** Outermost first. While there are any, the project keeps the whole corpus's model.
 * @type {import("@preact/signals").Signal<Level[]>} */
export const levels = signal([]);

/** @param {string} name
 * @param {(step: import("../state/jobs.js").Step) => string[] | Promise<string[]>} findIds */
export function openSubset(name, findIds) {
  const depth = levels.value.length;
  return runJob("Opening the documents", async (step) => {
    // The second half of a double click waits its turn, and by then the subset is open.
    if (levels.value.length !== depth) return;
    const ids = await findIds(step);
    await flush();
    const file = snapshots.latest.value?.file;
    if (!file) return;
    const outer = { total: model.value?.documents ?? 0, given: given.value, view: currentView() };
    const adjustments = await step("subsets.open", { documents: ids });
    const level = { name, documents: ids, snapshot: { file, adjustments }, ...outer };
    batch(() => {
      levels.value = [...levels.value, level];
      adoptModelOptions();
      showAnew();
    });
    // On a phone the view has just shrunk, which would leave the settings in sight in its place.
    scrollTo(0, 0);
  });
}

/** Bring the work done in the subset into the outer models, which is where it is saved.
 * @param {import("../state/jobs.js").Step} step */
async function gather(step) {
  const asked = levels.value;
  const gathered = await step("subsets.gather", {
    levels: asked.map(({ documents, snapshot }) => ({
      documents,
      adjustments: snapshot.adjustments,
    })),
  });
  if (levels.value !== asked) return;
  levels.value = asked.map((level, at) => ({
    ...level,
    snapshot: { file: level.snapshot.file, adjustments: gathered[at] },
  }));
}

effect(() => {
  if (model.value?.change !== "annotations" || job.value || !levels.peek().length) return;
  // After a failure, the next change or the way back gathers it.
  untracked(() => gather(call).catch(() => {}));
});

/** @param {import("../state/jobs.js").Step} step @param {number} depth */
async function returnTo(step, depth) {
  if (!levels.value[depth]) return null;
  if (model.value) await gather(step);
  const level = levels.value[depth];
  await step("project.open", {
    data: level.snapshot.file,
    adjustments: level.snapshot.adjustments,
  });
  batch(() => {
    snapshots.set(level.snapshot);
    levels.value = levels.value.slice(0, depth);
  });
  return level;
}

export function leaveSubset() {
  const depth = levels.value.length - 1;
  return runJob("Going back", async (step) => {
    const level = await returnTo(step, depth);
    if (!level) return;
    given.value = level.given;
    showAnew(level.view);
  });
}

/** @param {import("../state/jobs.js").Step} step */
export const leaveAllSubsets = (step) => returnTo(step, 0);
