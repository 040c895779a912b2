// Everything that replaces the open project. The one that was open stays in the list.
import { batch, effect, signal, untracked } from "@preact/signals";
import {
  addFiles,
  changeDraft,
  draft,
  fitted,
  replaceDraft,
  sampleDraft,
} from "../documents/draft.js";
import { absorb, arriving, fitDraft } from "../documents/fitting.js";
import { levels } from "../documents/subsets.js";
import { Cancelled, flush, snapshots } from "../engine/engine.js";
import { unreadable } from "../engine/snapshots.js";
import { runJob } from "../state/jobs.js";
import { forget } from "../state/model.js";
import { adoptModelOptions, given, takeSampleOptions } from "../state/settings.js";
import { complain, tell } from "../state/toasts.js";
import { show, showAnew } from "../state/view.js";
import { atRisk, project, remember, SAMPLE, saved, unsaved } from "./autosave.js";
import { readProject } from "./store.js";

/**
 * @typedef {import("../state/jobs.js").Step} Step
 * @typedef {import("./autosave.js").Open} Open
 * @typedef {import("../documents/draft.js").AddedFile} AddedFile
 */

const LOSS = "The work that is open could not be saved in this browser. Replace it anyway?";

/** While there are any, what is typed would be replaced, and files wait.
 * @type {import("@preact/signals").Signal<Promise<unknown>[]>} */
export const switches = signal([]);

/** If `open` fails before it has changed anything, the earlier project is still the open one.
 * @param {string} label @param {(step: Step) => Promise<Open>} open */
function switchTo(label, open) {
  const switched = runJob(label, async (step) => {
    await flush().catch(() => {});
    await saved();
    if (atRisk() && !confirm(LOSS)) throw new Cancelled();
    const [before, draftBefore, modelBefore] = [project.value, draft.value, snapshots.version];
    project.value = null;
    try {
      project.value = await open(step);
    } catch (error) {
      const untouched = draft.value === draftBefore && snapshots.version === modelBefore;
      project.value = untouched ? before : unsaved("", draft.value.sample ? SAMPLE : undefined);
      throw error;
    } finally {
      if (project.value !== before) levels.value = [];
    }
  }).finally(() => {
    switches.value = switches.value.slice(1);
  });
  switches.value = [...switches.value, switched];
  return switched;
}

/** @param {import("../site.js").Sample} entry */
export const openSample = (entry) =>
  switchTo("Opening the sample", async (step) => {
    const parts = await sampleDraft(entry);
    await closeModel(step);
    batch(() => {
      replaceDraft(parts);
      takeSampleOptions(entry.options);
      show({ tab: entry.tab, query: entry.query });
    });
    await fitDraft(step);
    return unsaved("", SAMPLE);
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
    const opening = model ? step("project.open", { data: model, adjustments }) : closeModel(step);
    const failure = await opening.then(
      () => null,
      (error) => (error instanceof Cancelled ? Promise.reject(error) : error),
    );
    showAnew({ query: "" });
    if (!failure) return adoptStored(stored);
    // Its text and files are still good.
    await closeModel(step);
    const open = adoptStored({ ...stored, parts: { ...stored.parts, model: undefined } });
    fitted.value = null;
    tell(unreadable(failure), true);
    return withoutModel(open);
  });

/** A model that holds the only copy of its documents is left in the store, not written over.
 * @template {Open | null} T @param {T} open */
function withoutModel(open) {
  if (!draft.value.keep) return open;
  changeDraft({ keep: false });
  return unsaved();
}

effect(() => {
  if (!snapshots.unreadable.value) return;
  untracked(() => {
    project.value = withoutModel(project.value);
  });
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
  const { id, name, stamp, named = false } = entry;
  return { id, name, named, stored: { stamp, name, parts } };
}

/** @param {string} name @param {(step: Step) => Promise<Partial<import("../state/view.js").View> | null>} load */
const openModel = (name, load) =>
  switchTo("Opening the project", async (step) => {
    const view = await load(step);
    adoptModelOptions();
    showAnew({ query: "", ...view });
    await absorb(draft.value);
    return unsaved(name);
  });

/** @param {string} name @param {Blob | Promise<Blob>} data */
export const openModelFile = (name, data) =>
  openModel(name.replace(/\.lsi$/i, ""), async (step) =>
    step("project.open", { data: await data }),
  );

/** @param {string} fragment */
export const openLink = (fragment) =>
  openModel("Shared example", (step) => step("sharing.open", { fragment }));

/** A model file opens as a project; anything else joins the draft.
 * @param {AddedFile[] | Promise<AddedFile[]>} found */
export function openFiles(found) {
  const arrival = Promise.all([found, ...switches.value])
    .then(([files]) => {
      const [first] = files;
      if (!first) tell("There are no files in that folder.", true);
      else if (files.length > 1 || !/\.lsi$/i.test(first.name)) addFiles(files);
      else openModelFile(first.name, first.blob);
    })
    .catch(complain)
    .finally(() => arriving.delete(arrival));
  arriving.add(arrival);
}

/** @param {Step} step */
async function closeModel(step) {
  await step("model.close");
  batch(() => {
    forget();
    snapshots.set(null);
    levels.value = [];
    fitted.value = null;
    showAnew();
  });
}
