// Keeps the open project in the browser as one works.
import { computed, effect, signal, untracked } from "@preact/signals";
import { draft, draftPending, fitted, hasSources } from "../documents/draft.js";
import { levels } from "../documents/subsets.js";
import { snapshots } from "../engine/engine.js";
import { model } from "../state/model.js";
import { given } from "../state/settings.js";
import { tell } from "../state/toasts.js";
import { FORMAT, writeProject } from "./store.js";

/**
 * @typedef {import("./store.js").Parts} Parts
 * @typedef {{id: string, name: string, stamp: string | null, written: Partial<Parts>}} Open
 *   An empty name is chosen from the documents. `written` is what the store holds.
 */

/** An untouched sample is kept under this id, for a reload, and is not listed as a project. */
export const SAMPLE = "sample";

/** @param {string} [name] @returns {Open} */
export const unsaved = (name = "") => ({ id: unique(), name, stamp: null, written: {} });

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
      if (!storageProblem.value && !draft.value.sample) tell(message, true);
      storageProblem.value = draft.value.sample ? null : message;
    },
  );
  return writing;
}

/** Whether closing the page now would lose something of the user's. */
export function atRisk() {
  const open = project.value;
  return Boolean(open && !draft.value.sample && !blank(open) && Object.keys(changes(open)).length);
}

export function startAutosave() {
  let first = true;
  effect(() => {
    parts.value;
    project.value;
    if (!first) untracked(saved);
    first = false;
  });
  addEventListener("beforeunload", (event) => atRisk() && event.preventDefault());
}

/** The name under which the project is listed. */
export const projectName = computed(() => {
  const { files, text, sample } = fitted.value?.sample
    ? draft.value
    : (fitted.value ?? draft.value);
  if (project.value?.name) return project.value.name;
  if (sample || draft.value.sample) return "Sample";
  const start = text.slice(0, 200).trim().split(/\s+/).slice(0, 4).join(" ").slice(0, 40);
  return files[0]?.name.replace(/(\.\w+)+$/, "") || start || "Untitled";
});

/** @param {Open} open */
const blank = (open) => open.stamp === null && !hasSources(draft.value) && !draft.value.keep;

/** @param {Open} open @returns {Partial<Parts>} */
const changes = (open) =>
  Object.fromEntries(
    Object.entries(parts.value).filter(([part, value]) => value !== Object(open.written)[part]),
  );

async function write() {
  let open = project.value;
  if (!open) return;
  // The first change to a sample starts a project of the user's own.
  if (open.id === SAMPLE && !draft.value.sample) open = project.value = unsaved();
  if (blank(open) || !Object.keys(changes(open)).length) return;
  const [current, name] = [parts.value, projectName.value];
  const documents = levels.value.length ? 0 : (model.value?.documents ?? 0);
  const entry = {
    id: open.id,
    name,
    documents,
    updated: Date.now(),
    stamp: unique(),
    format: FORMAT,
  };
  const shared = open.id === SAMPLE;
  if (await writeProject(entry, shared ? current : changes(open), shared ? null : open.stamp)) {
    Object.assign(open, { stamp: entry.stamp, written: current });
    // Once its documents are no longer in the draft, a project could not be named from them.
    if (current.settings.fitted && !shared) open.name = name;
    remember(open.id);
  } else if (project.value === open) {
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

const TAB_KEY = `lsi-workbench ${location.pathname}`;

function unique() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}
