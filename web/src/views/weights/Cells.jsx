// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot leave out most of its rows
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active cell
import { heat } from "../../ui/colours.js";
import { decimal, whole } from "../../ui/format.js";
import { fitting } from "./geometry.js";
import { nameAt, shownName, valueAt } from "./window.js";

/** Below this, a value is written 0.0000. */
const VISIBLE = 0.00005;
/** The share of a heavy cell's size from which a new weight is ringed. */
const NOTABLE = 0.1;

/**
 * @typedef {import("./window.js").Place} Place
 * @typedef {object} Drawing
 * @property {string} id
 * @property {import("./window.js").Window} data
 * @property {import("./steps.jsx").Step} step
 * @property {number} pane
 * @property {import("./geometry.js").Run} across
 * @property {number[]} span The top, bottom, left and right of the lines to draw.
 * @property {Place | null} active
 * @property {Place} chosen
 * @property {Record<"rows" | "columns", import("./window.js").Arrangement>} arranged
 */

/** @param {string} id @param {Place} place */
export const cellId = (id, { row, column }) => `${id}_${row}_${column}`;

/** The names, a range of lines, and the totals. @param {number} first @param {number} end @param {number} count */
export function drawnLines(first, end, count) {
  const length = Math.max(0, Math.min(end, count) - first);
  return [-1, ...Array.from({ length }, (_, index) => first + index), count];
}

/** The rows of one grid that are in view or nearly so. @param {Drawing} drawing */
export function Cells(drawing) {
  const { rows, columns } = drawing.data;
  const [top, bottom, left, right] = drawing.span;
  // Elements are keyed by their place on screen, so a scroll changes text instead of making them.
  const drawnColumns = drawnLines(left, right, columns.count);
  return drawnLines(top, bottom, rows.count).map((row) => (
    <div
      key={row === rows.count ? "totals" : row < 0 ? "names" : row - top}
      role="row"
      class={row < 0 ? "names" : row === rows.count ? "totals" : undefined}
      aria-rowindex={row + 2}
    >
      {drawnColumns.map((column) => (row < 0 || column < 0 ? heading : cell)(drawing, row, column))}
    </div>
  ));
}

/** @param {Drawing} drawing @param {number} row @param {number} column */
const placed = ({ id, active }, row, column) => ({
  id: cellId(id, { row, column }),
  "aria-colindex": column + 2,
  "data-active": (active?.row === row && active.column === column) || undefined,
});

/** @param {Drawing} drawing @param {number} row @param {number} column */
function heading(drawing, row, column) {
  const { data, arranged, step, pane, chosen } = drawing;
  const [side, place, sorts] =
    row < 0 ? [data.columns, column, arranged.rows] : [data.rows, row, arranged.columns];
  const corner = place < 0;
  const line = place === side.count ? null : nameAt(side, place);
  const sorted = sorts.matrix === step.panes[pane].matrix && sorts.line === line && !corner;
  const label = side.labels[place - side.start];
  const name = line === null ? "Total" : line === undefined ? "…" : shownName(side, line);
  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: both kinds of header take aria-sort
    <div
      role={row < 0 ? "columnheader" : "rowheader"}
      class={place === (row < 0 ? chosen.column : chosen.row) ? "chosen" : undefined}
      title={corner ? undefined : label ? `${name}: ${label}` : name}
      aria-sort={sorted ? (sorts.ascending ? "ascending" : "descending") : undefined}
      {...placed(drawing, row, column)}
    >
      <span class="name">{corner ? data.rows.axis.slice(0, -1) : name}</span>
      {label && <small>{label}</small>}
      {!corner && <i class="sorter" title={`Sort by ${name}`} aria-hidden="true" />}
    </div>
  );
}

/** @param {Drawing} drawing @param {number} row @param {number} column */
function cell(drawing, row, column) {
  const { data, step, pane, across, chosen } = drawing;
  const value = valueAt(data, pane, row, column);
  const inside = row < data.rows.count && column < data.columns.count;
  const counts = step.panes[pane].counts && Number.isInteger(value);
  const text = value === undefined ? "" : counts ? whole(value) : decimal(value);
  const zero = Math.abs(value ?? 0) < VISIBLE;
  const extent = data.extents[step.oneScale ? 0 : pane];
  const gained = step.gained && pane > 0 && inside && !zero && valueAt(data, 0, row, column) === 0;
  const notable = gained && (value ?? 0) > NOTABLE * extent;
  const grand = row === data.rows.count && column === data.columns.count;
  const room = fitting(column < data.columns.count ? across.step : across.tail, grand);
  return (
    <div
      role="gridcell"
      class={zero ? "zero" : notable ? "gained notable" : gained ? "gained" : undefined}
      style={{
        backgroundColor: inside && !zero ? heat(value ?? 0, extent) : undefined,
        fontSize: text.length > room ? `${(room + 1) / (text.length + 1)}em` : undefined,
      }}
      aria-description={gained ? step.gained : undefined}
      aria-selected={(row === chosen.row && column === chosen.column) || undefined}
      {...placed(drawing, row, column)}
    >
      {text}
    </div>
  );
}
