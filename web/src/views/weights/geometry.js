// Where the lines of a grid lie along one direction, when there may be millions of them.
import { decimal, documentName } from "../../ui/format.js";

/** Browsers cap an element's size (Firefox near 17 million pixels), so a longer run is squeezed. */
const MOST_PIXELS = 8_000_000;
const DIGIT = 7.2;
/** How much wider the grand total's digits are. */
const BOLD = 1.08;
const PADDING = 12;
/** What a column can give up of its padding, so that one more fits. */
const SQUEEZE = 5;
const NARROWEST_NAMES = 50;
const ROW = 24;

/**
 * @typedef {object} Run
 * @property {number} count
 * @property {number} step The size of a line.
 * @property {number} head The size of the names that stay in view before the lines.
 * @property {number} tail The size of the totals that stay in view after them.
 */

/** @param {number} value @param {number} lowest @param {number} highest */
export const clamp = (value, lowest, highest) => Math.max(lowest, Math.min(highest, value));

/** @param {Run} run */
const length = ({ count, step, head, tail }) => head + count * step + tail;

/** The size of the element that is scrolled. @param {Run} run */
export const scrolledLength = (run) => Math.min(length(run), MOST_PIXELS);

/** How far the lines move for each pixel scrolled. @param {Run} run @param {number} port */
const gearing = (run, port) =>
  length(run) > MOST_PIXELS ? (length(run) - port) / (MOST_PIXELS - port) : 1;

/**
 * The rows in view, from `first` to before `end`, and how far to shift them to be under the port.
 * @param {Run} run @param {number} scrolled @param {number} port
 */
export function rowsInView(run, scrolled, port) {
  const offset = Math.round(scrolled * gearing(run, port));
  const line = (/** @type {number} */ at) => clamp(at / run.step, 0, run.count);
  return {
    first: Math.floor(line(offset)),
    end: Math.ceil(line(offset + port - run.head - run.tail)),
    shift: Math.round(scrolled) - offset,
  };
}

/** The rows' names give up some of their width, if every column then fits, or else two do.
 * @param {Run} run @param {number} port */
export function namesWidth(run, port) {
  const spare = [run.count, 2].map((columns) => port - run.tail - columns * (run.step - SQUEEZE));
  return Math.min(run.head, spare.find((width) => width >= NARROWEST_NAMES) ?? run.head);
}

/** How many columns fit, and the pixels of scrolling that pass one of the others.
 * @param {Run} run @param {number} port */
function stepping(run, port) {
  const room = port - namesWidth(run, port) - run.tail;
  const fit = clamp(Math.floor(room / (run.step - SQUEEZE)), 1, run.count);
  return { fit, pitch: Math.max(1, scrolledLength(run) - port) / Math.max(1, run.count - fit) };
}

/** Columns scroll whole, as in a spreadsheet. So no number loses its last digit under the totals,
 * and each row's name and total stay in place without a layer of their own, which is slow to paint.
 * @param {Run} run @param {number} scrolled @param {number} port */
export function columnsInView(run, scrolled, port) {
  const { fit, pitch } = stepping(run, port);
  const first = clamp(Math.round(scrolled / pitch), 0, run.count - fit);
  return { first, end: first + fit };
}

/** A range with a margin, which changes only once every `margin` lines.
 * @param {{first: number, end: number}} range @param {number} margin */
export const padded = ({ first, end }, margin) => [
  Math.max(0, (Math.floor(first / margin) - 1) * margin),
  (Math.ceil(end / margin) + 1) * margin,
];

/** The nearest scroll position from which a row is wholly in view.
 * @param {Run} run @param {number} scrolled @param {number} port @param {number} line */
export function revealingRow(run, scrolled, port, line) {
  if (line < 0 || line >= run.count) return scrolled;
  const gear = gearing(run, port);
  const latest = line * run.step;
  const earliest = latest + run.step + run.head + run.tail - port;
  return clamp(scrolled, Math.ceil(earliest / gear), Math.floor(latest / gear));
}

/** @param {Run} run @param {number} scrolled @param {number} port @param {number} line */
export function revealingColumn(run, scrolled, port, line) {
  if (line < 0 || line >= run.count) return scrolled;
  const { fit, pitch } = stepping(run, port);
  return clamp(scrolled, (line + 1 - fit) * pitch, line * pitch);
}

/** How many characters fit a width. @param {number} width @param {boolean} bold */
export const fitting = (width, bold) => Math.round((width - PADDING) / DIGIT / (bold ? BOLD : 1));

/** The runs down and across a window's grid, with room for its numbers and, if it is small, no more.
 * @param {import("./window.js").Window} data */
export function runs({ rows, columns, totals, extents }) {
  const room = (/** @type {number} */ characters) => Math.ceil(characters * DIGIT + PADDING);
  const digits = (/** @type {number[]} */ values) =>
    Math.max(7, ...values.map((value) => decimal(Math.abs(value)).length));
  const longest = (/** @type {typeof rows} */ side) =>
    Math.max(...side.names.map((name) => documentName(name).length));
  // Only a side that is always wholly in the window has names that stay the same in a scroll.
  const whole = (/** @type {typeof rows} */ side, /** @type {number} */ most) =>
    side.count === side.unfiltered && side.count <= most;
  const compact = whole(columns, 8) && columns.axis === "documents" && longest(columns) <= 4;
  const names = whole(rows, 16) ? clamp(longest(rows) + 2, Math.max(7, rows.axis.length), 16) : 12;
  const numbered = room(String(columns.unfiltered).length + 3);
  return {
    down: {
      count: rows.count,
      step: ROW,
      head: columns.axis === "documents" && !compact ? 38 : 26,
      tail: 26,
    },
    across: {
      count: columns.count,
      step: Math.max(room(digits(extents)), compact ? 0 : Math.max(68, numbered)),
      head: rows.axis === "documents" ? 150 : room(names),
      tail: room(Math.min(digits(totals), 11) * BOLD),
    },
  };
}
