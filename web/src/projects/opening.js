// Everything that replaces the open project. The one that was open stays in the list.
import { batch } from "@preact/signals";
import { addFiles, draft, fitted, replaceDraft, sampleDraft } from "../documents/draft.js";
import { draftFromModel, fitDraft } from "../documents/fitting.js";
import { levels } from "../documents/subsets.js";
import { flush, snapshots } from "../engine/engine.js";
import { runJob } from "../state/jobs.js";
import { forget } from "../state/model.js";
import { adoptModelOptions, given } from "../state/settings.js";
import { tell } from "../state/toasts.js";
import { show } from "../state/view.js";
import { atRisk, project, remember, SAMPLE, saved, unsaved } from "./autosave.js";
import { readProject } from "./store.js";

/**
 * @typedef {import("../state/jobs.js").Step} Step
 * @typedef {import("./autosave.js").Open} Open
 */

const LOSS = "The work that is open could not be saved in this browser. Replace it anyway?";

/** If `open` fails before it has changed anything, the earlier project is still the open one.
 * @param {string} label @param {(step: Step) => Promise<Open>} open */
const switchTo = (label, open) =>
  runJob(label, async (step) => {
    await flush().catch(() => {});
    await saved();
    if (atRisk() && !confirm(LOSS)) return;
    const [before, draftBefore, modelBefore] = [project.value, draft.value, snapshots.version];
    project.value = null;
    try {
      project.value = await open(step);
    } catch (error) {
      const untouched = draft.value === draftBefore && snapshots.version === modelBefore;
      project.value = untouched ? before : unsaved();
      throw error;
    } finally {
      if (project.value !== before) levels.value = [];
    }
  });

/** @param {import("../site.js").Sample} entry */
export const openSample = (entry) =>
  switchTo("Opening the sample", async (step) => {
    const parts = await sampleDraft(entry);
    await closeModel(step);
    batch(() => {
      replaceDraft(parts);
      given.value = entry.options;
      show({ tab: entry.tab, query: entry.query });
    });
    await fitDraft(step);
    return { ...unsaved(), id: SAMPLE };
  });

export const newProject = () =>
  switchTo("Starting a new project", async (step) => {
    await closeModel(step);
    batch(() => {
      replaceDraft({});
      given.value = {};
      show({ query: "" });
    });
    return unsaved();
  });

/** @param {string} id */
export const openStored = (id) =>
  switchTo("Opening the project", async (step) => {
    const stored = await readProject(id);
    if (!stored) throw new Error("That project was deleted in another tab.");
    const { model, adjustments } = stored.parts;
    if (model) await step("project.open", { data: model, adjustments });
    else await closeModel(step);
    show({ query: "", selection: null });
    return adoptStored(stored);
  });

/** Put a stored project in the page, but for opening its model in Python.
 * @param {{entry: import("./store.js").Entry, parts: import("./store.js").Parts}} stored
 * @returns {Open} */
export function adoptStored({ entry, parts }) {
  const { text, files, settings, model, adjustments } = parts;
  batch(() => {
    replaceDraft({ ...settings.draft, text, files });
    fitted.value = settings.fitted ? draft.value : null;
    given.value = settings.given;
    snapshots.set(model ? { file: model, adjustments } : null);
  });
  remember(entry.id);
  const name = entry.id === SAMPLE ? "" : entry.name;
  return { id: entry.id, name, stamp: entry.stamp, written: parts };
}

/** @param {string} name @param {(step: Step) => Promise<Partial<import("../state/view.js").View> | null>} load */
const openModel = (name, load) =>
  switchTo("Opening the project", async (step) => {
    const view = await load(step);
    adoptModelOptions();
    show({ query: "", selection: null, ...view });
    await draftFromModel();
    return unsaved(name);
  });

/** @param {string} name @param {Blob} data */
export const openModelFile = (name, data) =>
  openModel(name.replace(/\.lsi$/i, ""), (step) => step("project.open", { data }));

/** @param {string} fragment */
export const openLink = (fragment) =>
  openModel("Shared example", (step) => step("sharing.open", { fragment }));

/** A model file opens as a project; anything else joins the draft.
 * @param {import("../documents/draft.js").AddedFile[]} files */
export function openFiles(files) {
  const [first] = files;
  if (!first) return tell("There are no files in that folder.", true);
  if (files.length === 1 && /\.lsi$/i.test(first.name))
    return openModelFile(first.name, first.blob);
  return addFiles(files);
}

/** @param {Step} step */
async function closeModel(step) {
  await step("model.close");
  batch(() => {
    forget();
    snapshots.set(null);
    levels.value = [];
    fitted.value = null;
    show({ selection: null });
  });
}
