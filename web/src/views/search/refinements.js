// What the user has added to one query. It lapses when the query or the documents change.

import { batch, computed, effect, signal } from "@preact/signals";
import { edition } from "../../state/model.js";
import { go, query } from "../../state/view.js";
import { searchOptions } from "./options.js";

const PLAIN = {
  like: /** @type {string[]} */ ([]),
  strike: /** @type {string[]} */ ([]),
  relevant: /** @type {string[]} */ ([]),
  not_relevant: /** @type {string[]} */ ([]),
  asTyped: false,
  top: 10,
};

const held = signal({ text: "", edition: 0, ...PLAIN });
const applies = () => held.value.text === query.value && held.value.edition === edition.value;

export const refinements = computed(() => (applies() ? held.value : PLAIN));

// Forgotten, or emptying the box would bring an old "more like this" back.
effect(() => {
  if (!applies()) held.value = { text: query.value, edition: edition.value, ...PLAIN };
});

export const withPast = signal(false);

/** @param {Partial<typeof PLAIN>} changes */
export function refine(changes) {
  held.value = { ...refinements.value, ...changes, text: query.value, edition: edition.value };
}

let beforeExample = "";

/** Go back to what was typed before "more like this". */
export const leaveExample = () =>
  batch(() => {
    refine({ like: [] });
    go({ query: beforeExample });
  });

/** Show the documents that are most like this one. @param {string} id */
export const moreLike = (id) =>
  batch(() => {
    if (!refinements.value.like.length) beforeExample = query.value;
    go({ tab: "search", query: "" });
    refine({ ...PLAIN, like: [id] });
  });

/** The parameters of a search, or null if nothing is asked. */
export const request = computed(() => {
  const { like, strike, relevant, not_relevant, asTyped, top } = refinements.value;
  if (!query.value.trim() && !like.length) return null;
  return {
    text: query.value,
    ...searchOptions.value,
    ...(asTyped && { fix_typos: false }),
    typing: !asTyped,
    with_past: withPast.value,
    like,
    strike,
    relevant,
    not_relevant,
    top,
  };
});
