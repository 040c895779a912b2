import { signal } from "@preact/signals";
import { edition, model } from "../state/model.js";

/** A view's own choice, which outlasts a refit and a visit to another tab, but not the documents.
 * @template T @param {T} initial */
export function perCorpus(initial) {
  const choice = signal(initial);
  edition.subscribe(() => {
    if (model.peek()?.change !== "factors") choice.value = initial;
  });
  return choice;
}
