// Keeps the open project in the browser as one works.
import { computed, effect, signal, untracked } from "@preact/signals";
import { draft, draftPending, hasSources } from "../documents/draft.js";
import { levels } from "../documents/subsets.js";
import { snapshots } from "../engine/engine.js";
import { sampleCalled, site } from "../site.js";
import { model } from "../state/model.js";
import { given } from "../state/settings.js";
import { tell } from "../state/toasts.js";
import { FORMAT, writeProject } from "./store.js";

/**
 * @typedef {import("./store.js").Parts} Parts
 *
 * @typedef {object} Open
 * @property {string} id
 * @property {string} name
 * @property {boolean} named Otherwise the name follows the documents.
 * @property {{stamp: string | null, name: string, parts: Partial<Parts>}} stored What the store holds.
 */

/** An untouched sample is kept under this id, for a reload, and is not listed as a project. */
export const SAMPLE = "sample";

/** @returns {Open} */
export const unsaved = (name = "", id = unique()) => ({
  id,
  name,
  named: name !== "",
  stored: { stamp: null, name, parts: {} },
});

/** Null while projects are being switched, when the page holds parts of two.
 * @type {import("@preact/signals").Signal<Open | null>} */
export const project = signal(null);

/** Why the work is not being saved. @type {import("@preact/signals").Signal<string | null>} */
export const storageProblem = signal(null);

const settings = computed(() => {
  const { textOverrides, keep, options, sample } = draft.value;
  return {
    given: levels.value[0]?.given ?? given.value,
    draft: { textOverrides, keep, options, sample },
    fitted: !draftPending.value && (levels.value.length > 0 || snapshots.due.value !== "file"),
  };
});

const parts = computed(() => {
  const snapshot = levels.value[0]?.snapshot ?? snapshots.latest.value;
  const { text, files } = draft.value;
  const saved = { model: snapshot?.file, adjustments: snapshot?.adjustments };
  return { text, files, settings: settings.value, ...(snapshot && saved) };
});

const annotated = computed(() => Boolean(model.value?.annotated));

/** @type {Promise<void>} */
let writing = Promise.resolve();

/** Resolves when the store holds what the page holds now, or has refused it. */
export function saved() {
  writing = writing.then(write).then(
    () => {
      storageProblem.value = null;
    },
    (error) => {
      const full = error?.name === "QuotaExceededError";
      const cause = full ? "This browser's storage is full" : "This browser blocks storage";
      const message = `${cause}, so your work is not being saved. Save it as a file from the project menu.`;
      if (project.value?.id === SAMPLE) return;
      if (!storageProblem.value) tell(message, true);
      storageProblem.value = message;
    },
  );
  return writing;
}

/** Whether closing the page now would lose something of the user's. */
export function atRisk() {
  const open = project.value;
  if (!open || open.id === SAMPLE || blank(open)) return false;
  const behind = snapshots.due.value !== null && !levels.value.length;
  return behind || Object.keys(changes(open)).length > 0;
}

export function startAutosave() {
  let first = true;
  effect(() => {
    parts.value;
    project.value;
    annotated.value;
    if (!first) untracked(saved);
    first = false;
  });
  addEventListener("beforeunload", (event) => atRisk() && event.preventDefault());
}

/** The name under which the project is listed. */
export const projectName = computed(() => {
  const open = project.value;
  if (open?.named) return open.name;
  const { files, text, sample, keep } = draft.value;
  if (sample) return sampleCalled(sample.id)?.title ?? "Sample";
  const start = text.slice(0, 200).trim().split(/\s+/).slice(0, 4).join(" ").slice(0, 40);
  const own = files[0]?.folder || files[0]?.name.replace(/(\.\w+)+$/, "") || start;
  return (!keep && own) || open?.stored.name || "Untitled";
});

/** @param {Open} open */
const blank = ({ stored }) => !stored.stamp && !hasSources(draft.value) && !draft.value.keep;

/** @param {Open} open @returns {Partial<Parts>} */
function changes({ stored }) {
  /** Settings are built afresh, and a tab that changed none must not write.
   * @param {[string, unknown]} part */
  const differs = ([name, value]) =>
    name === "settings"
      ? JSON.stringify(value) !== JSON.stringify(stored.parts.settings)
      : value !== Object(stored.parts)[name];
  return Object.fromEntries(Object.entries(parts.value).filter(differs));
}

/** Work on a sample makes it a project, and text that replaces a sample starts another.
 * @param {Open} open */
const outgrown = (open) =>
  draft.value.sample
    ? open.id === SAMPLE && annotated.value
    : open.id === SAMPLE || Boolean(open.stored.parts.settings?.draft.sample);

async function write() {
  if (project.value && outgrown(project.value)) project.value = unsaved();
  const open = project.value;
  if (!open || blank(open) || !Object.keys(changes(open)).length) return;
  const { id, named, stored } = open;
  const [current, name, stamp] = [parts.value, projectName.value, unique()];
  const documents = levels.value[0]?.total ?? model.value?.documents ?? 0;
  const entry = { id, name, named, documents, stamp, updated: Date.now(), format: FORMAT };
  const shared = id === SAMPLE;
  if (await writeProject(entry, shared ? current : changes(open), shared ? null : stored.stamp)) {
    Object.assign(stored, { stamp, name, parts: current });
    remember(id);
  } else if (project.value?.id === id) {
    project.value = unsaved(`${name} (copy)`);
    tell(`“${name}” was changed in another tab, so this tab now saves to a copy.`);
    await write();
  }
}

/** Each tab comes back to its own project after a reload. @param {string} id */
export function remember(id) {
  sessionStorage.setItem(TAB_KEY, id);
}

export const remembered = () => sessionStorage.getItem(TAB_KEY);

// A served model's path holds its hash, so a tab starts afresh when the file has changed.
const TAB_KEY = `lsi-workbench ${location.pathname}${site.project?.path ?? ""}`;

function unique() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
