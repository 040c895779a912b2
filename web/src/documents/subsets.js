// Some documents opened as a corpus of their own, and the way back to the model they came from.
import { batch, signal } from "@preact/signals";
import { flush, snapshots } from "../engine/engine.js";
import { runJob } from "../state/jobs.js";
import { adoptModelOptions, given } from "../state/settings.js";
import { currentView, show } from "../state/view.js";

/**
 * @typedef {object} Level
 * @property {string} name Of the subset that was opened from here.
 * @property {import("../engine/snapshots.js").Snapshot} snapshot
 * @property {import("../state/settings.js").Values} given
 * @property {import("../state/view.js").View} view
 */

/** Outermost first. While there are any, the project keeps the whole corpus's model.
 * @type {import("@preact/signals").Signal<Level[]>} */
export const levels = signal([]);

/** @param {string} name @param {string[]} ids */
export const openSubset = (name, ids) =>
  runJob("Opening the documents", async (step) => {
    await flush();
    const snapshot = snapshots.latest.value;
    if (!snapshot) return;
    const level = { name, snapshot, given: given.value, view: currentView() };
    await step("editing.subset", { documents: ids });
    batch(() => {
      levels.value = [...levels.value, level];
      adoptModelOptions();
      show({ selection: null });
    });
  });

/** @param {import("../state/jobs.js").Step} step @param {number} depth */
async function returnTo(step, depth) {
  const level = levels.value[depth];
  if (!level) return null;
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

export const leaveSubset = () =>
  runJob("Going back", async (step) => {
    const level = await returnTo(step, levels.value.length - 1);
    if (!level) return;
    given.value = level.given;
    show(level.view);
  });

/** @param {import("../state/jobs.js").Step} step */
export const leaveAllSubsets = (step) => returnTo(step, 0);
