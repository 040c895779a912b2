// The one tab, query and selection that all views share, and each tab's sub-view. Back and Forward
// walk through them.
import { batch, effect, signal } from "@preact/signals";

/**
 * @typedef {{kind: "term", term: string}
 *   | {kind: "document", id: string}
 *   | {kind: "cell", term: string, id: string}
 *   | {kind: "pair", first: string, second: string}
 *   | {kind: "dimension", number: number}
 *   | {kind: "cluster", number: number}} Selection
 * @typedef {{tab: string, query: string, selection: Selection | null}} View
 *   `tab` may name a sub-view too, as in "terms/thesaurus".
 */

export const TABS = ["search", "weights", "terms", "topics", "clusters", "map", "tune"];

const TYPING_MS = 300;

export const tab = signal("search");
export const query = signal("");
/** @type {import("@preact/signals").Signal<Selection | null>} */
export const selection = signal(null);

/** Each tab's sub-view, empty for the one that it opens on. */
const subViews = new Map(TABS.map((name) => [name, signal("")]));

/** A tab with the sub-view that it was left on. @param {string} name */
const placeOf = (name) => [name, subViews.get(name)?.value].filter(Boolean).join("/");

/**
 * Declares the choice among a tab's sub-views. It shows in the address, so it is never the user's text.
 * @param {string} name The tab.
 * @param {string[]} values
 * @param {string} [initial]
 */
export function subView(name, values, initial = values[0]) {
  const held = /** @type {import("@preact/signals").Signal<string>} */ (subViews.get(name));
  const stored = (/** @type {string} */ value) => (value === initial ? "" : value);
  return {
    get value() {
      return values.includes(held.value) ? held.value : initial;
    },
    /** Without a step in the history, or a change of tab. */
    set value(value) {
      held.value = stored(value);
    },
    /** Go there, as a step in the history. @param {string} value */
    open: (value) => go({ tab: `${name}/${stored(value)}` }),
  };
}

/** @returns {View} */
export const currentView = () => ({
  tab: placeOf(tab.value),
  query: query.value,
  selection: selection.value,
});

/** Change the view without a step in the history. @param {Partial<View>} view */
export function show(view) {
  const [name, within = ""] = view.tab?.split("/") ?? [];
  const held = subViews.get(name);
  batch(() => {
    if (held) [tab.value, held.value] = [name, within];
    if (view.query !== undefined) query.value = view.query;
    if (view.selection !== undefined) selection.value = view.selection;
  });
}

/** Marks the steps of the history that were taken among the documents now shown. */
let corpus = history.state?.corpus ?? Date.now();

/** @param {View} view */
const stepOf = (view) => ({ ...view, corpus });

/** Show other documents. Among them an earlier selection would name nothing, or the wrong thing.
 * @param {Partial<View>} [view] */
export function showAnew(view) {
  corpus = Date.now();
  show({ selection: null, ...view });
}

/** Change the view as a step in the history. A tab alone opens as it was left.
 * @param {Partial<View>} view */
export function go(view) {
  const before = currentView();
  show({ ...view, tab: view.tab && placeOf(view.tab) });
  if (JSON.stringify(before) === JSON.stringify(currentView())) return;
  // Only the tab goes in the address: browsers sync addresses, and a query is the user's text.
  history.replaceState(stepOf(before), "");
  history.pushState(stepOf(currentView()), "", `#${placeOf(tab.value)}`);
}

/** Open something in the inspector, or close it. @param {Selection | null} chosen */
export const select = (chosen) => go({ selection: chosen });

const addressed = () => location.hash.slice(1);

/** Bring this step of the history up to date with what was typed or shown since. */
function note() {
  const view = currentView();
  const namesView = subViews.has(addressed().split("/")[0]);
  history.replaceState(stepOf(view), "", namesView ? `#${view.tab}` : null);
}

/** @param {{state: (Partial<View> & {corpus?: number}) | null}} entry */
function showStep({ state }) {
  const step = state ?? { tab: addressed() };
  const elsewhere = state?.corpus && state.corpus !== corpus;
  show(elsewhere ? { ...step, selection: null } : step);
}

export function followHistory() {
  showStep(history);
  // Safari refuses a change of the history at every key.
  effect(() => {
    currentView();
    const timer = setTimeout(note, TYPING_MS);
    return () => clearTimeout(timer);
  });
  addEventListener("beforeunload", note);
  addEventListener("popstate", showStep);
}
