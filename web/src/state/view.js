// The one tab, query and selection that all views share. Back and Forward walk through them.
import { batch, signal } from "@preact/signals";

/**
 * @typedef {{kind: "term", term: string}
 *   | {kind: "document", id: string}
 *   | {kind: "cell", term: string, id: string}
 *   | {kind: "pair", first: string, second: string}
 *   | {kind: "dimension", number: number}
 *   | {kind: "cluster", number: number}} Selection
 * @typedef {{tab: string, query: string, selection: Selection | null}} View
 */

export const TABS = ["search", "weights", "terms", "topics", "clusters", "map", "tune"];

export const tab = signal("search");
export const query = signal("");
/** @type {import("@preact/signals").Signal<Selection | null>} */
export const selection = signal(null);

/** @returns {View} */
export const currentView = () => ({
  tab: tab.value,
  query: query.value,
  selection: selection.value,
});

/** Change the view without a step in the history. @param {Partial<View>} view */
export function show(view) {
  batch(() => {
    if (view.tab && TABS.includes(view.tab)) tab.value = view.tab;
    if (view.query !== undefined) query.value = view.query;
    if (view.selection !== undefined) selection.value = view.selection;
  });
}

/** Change the view as a step in the history. @param {Partial<View>} view */
export function go(view) {
  const before = currentView();
  show(view);
  if (JSON.stringify(before) === JSON.stringify(currentView())) return;
  // Only the tab goes in the address: browsers sync addresses, and a query is the user's text.
  history.replaceState(before, "");
  history.pushState(currentView(), "", `#${tab.value}`);
}

/** Open something in the inspector, or close it. @param {Selection | null} chosen */
export const select = (chosen) => go({ selection: chosen });

export function followHistory() {
  show(history.state ?? { tab: location.hash.slice(1) });
  addEventListener("beforeunload", () => history.replaceState(currentView(), ""));
  addEventListener("popstate", ({ state }) => show(state ?? { tab: location.hash.slice(1) }));
}
