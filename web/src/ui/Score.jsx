import { decimal } from "./format.js";

/** A number beside a bar of its size.
 * @param {{value: number, extent?: number}} props `extent` is the magnitude that fills the bar. */
export const Score = ({ value, extent = 1 }) => (
  <span class="score">
    <span class="score-track" aria-hidden="true">
      <span
        class={value < 0 ? "negative" : undefined}
        style={{ width: `${Math.min(100, (100 * Math.abs(value)) / (extent || 1))}%` }}
      />
    </span>
    <span class="number">{decimal(value)}</span>
  </span>
);
