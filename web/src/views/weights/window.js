// A window of matrices as the core sends it, and what its lines and cells stand for.
import { documentName } from "../../ui/format.js";

/**
 * @typedef {object} Side
 * @property {"terms" | "documents" | "dimensions"} axis
 * @property {number} count Lines that pass the filter.
 * @property {number} unfiltered
 * @property {number} start The place of the first name.
 * @property {string[]} names
 * @property {string[]} labels For documents, their titles or first words.
 *
 * @typedef {object} Window
 * @property {string} order What "auto" means for this model.
 * @property {Side} rows
 * @property {Side} columns
 * @property {Float64Array} values
 * @property {Float64Array} row_totals
 * @property {Float64Array} column_totals
 * @property {number[]} totals
 * @property {number} change
 * @property {number[]} extents
 *
 * @typedef {{order: string, keep: string, matrix?: string, line?: string | null, ascending?: boolean}} Arrangement
 * @typedef {{row: number, column: number}} Place -1 is the names, and a side's count its totals.
 * @typedef {import("../../state/view.js").Selection} Selection
 */

/** A line's name, or undefined outside the window. @param {Side} side @param {number} place */
export const nameAt = (side, place) =>
  /** @type {string | undefined} */ (side.names[place - side.start]);

/** @param {Side} side @param {string} name */
export const shownName = ({ axis }, name) =>
  axis === "documents" ? documentName(name) : axis === "dimensions" ? `dim ${name}` : name;

/** Whether the window holds every line of a span.
 * @param {Window} data @param {number[]} span Its top, bottom, left and right. */
export const covers = ({ rows, columns }, span) =>
  [rows, columns].every(({ start, names, count }, side) => {
    const [first, end] = span.slice(2 * side);
    return start <= first && Math.min(end, count) <= start + names.length;
  });

/** A cell or a total, or undefined outside the window.
 * @param {Window} data @param {number} pane @param {number} row @param {number} column */
export function valueAt(data, pane, row, column) {
  const { rows, columns } = data;
  const [down, across] = [row - rows.start, column - columns.start];
  const [height, width] = [rows.names.length, columns.names.length];
  const [hasRow, hasColumn] = [down >= 0 && down < height, across >= 0 && across < width];
  if (hasRow && hasColumn) return data.values[(pane * height + down) * width + across];
  if (hasRow && column === columns.count) return data.row_totals[pane * height + down];
  if (hasColumn && row === rows.count) return data.column_totals[pane * width + across];
  return row === rows.count && column === columns.count ? data.totals[pane] : undefined;
}

/** What the inspector shows for a place. @param {Window} data @param {Place} place
 * @returns {Selection | null} */
export function selectionAt({ rows, columns }, { row, column }) {
  const [down, across] = [nameAt(rows, row), nameAt(columns, column)];
  if (down !== undefined && across !== undefined && rows.axis === "terms") {
    if (columns.axis === "documents") return { kind: "cell", term: down, id: across };
    if (columns.axis === "terms" && down !== across) {
      return { kind: "pair", first: down, second: across };
    }
  }
  const [axis, name] = across === undefined ? [rows.axis, down] : [columns.axis, across];
  if (name === undefined) return null;
  if (axis === "dimensions") return { kind: "dimension", number: Number(name) };
  return axis === "terms" ? { kind: "term", term: name } : { kind: "document", id: name };
}

/** Where the inspected cell or pair is, or -2 for a line outside the window.
 * @param {Window} data @param {Selection | null} chosen @returns {Place} */
export function placeOf({ rows, columns }, chosen) {
  const find = (
    /** @type {Side} */ side,
    /** @type {string} */ axis,
    /** @type {string} */ name,
  ) =>
    side.axis === axis && side.names.includes(name) ? side.start + side.names.indexOf(name) : -2;
  if (chosen?.kind === "cell") {
    return { row: find(rows, "terms", chosen.term), column: find(columns, "documents", chosen.id) };
  }
  if (chosen?.kind === "pair") {
    return {
      row: find(rows, "terms", chosen.first),
      column: find(columns, "terms", chosen.second),
    };
  }
  return { row: -2, column: -2 };
}
