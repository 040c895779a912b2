import { useState } from "preact/hooks";
import { call } from "../../engine/engine.js";
import { model } from "../../state/model.js";
import { complain } from "../../state/toasts.js";
import { TermLink } from "../../ui/links.jsx";
import { Score } from "../../ui/Score.jsx";

/**
 * @typedef {{term: string, weight: number}} WeightedTerm
 * @typedef {{id: string, label: string, weight: number}} WeightedDocument
 * @typedef {{terms: WeightedTerm[], documents: WeightedDocument[]}} Pole
 * @typedef {{number: number, strength: number, share: number, label: string, positive: Pole, negative: Pole}} Dimension
 */

/** @type {Promise<unknown>} */
let switching = Promise.resolve();

/** Each change starts from the outcome of the one before, so that quick clicks are all kept.
 * @param {(off: number[]) => number[]} change */
export function switchOff(change) {
  switching = switching
    .then(() => call("model.switch_off", { dimensions: change(model.value?.switched_off ?? []) }))
    .catch(complain);
  return switching;
}

/** @param {{number: number}} props */
export function DimensionSwitch({ number }) {
  const [pending, setPending] = useState(/** @type {boolean | null} */ (null));
  const { k = 1, switched_off: off = [] } = model.value ?? {};
  const on = pending ?? !off.includes(number);
  const last = pending === null && on && k - off.length === 1;

  async function toggle() {
    setPending(!on);
    await switchOff((now) => (on ? [...now, number] : now.filter((other) => other !== number)));
    setPending(null);
  }

  return (
    <label
      class="row tight dimension-switch"
      title={last ? "One dimension must stay on" : undefined}
    >
      <input type="checkbox" checked={on} disabled={last} onChange={toggle} />
      <span>
        Use<span class="visually-hidden"> dimension {number}</span>
      </span>
    </label>
  );
}

/** @param {{terms: WeightedTerm[], extent: number}} props */
export const TermWeights = ({ terms, extent }) => (
  <ul class="plain-list term-weights">
    {terms.map(({ term, weight }) => (
      <li key={term} class="row spread">
        <TermLink term={term} />
        <Score value={weight} extent={extent} />
      </li>
    ))}
  </ul>
);
