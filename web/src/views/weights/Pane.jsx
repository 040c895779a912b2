// biome-ignore-all lint/a11y/useSemanticElements: a table element cannot leave out most of its rows
import { useEffect, useId, useMemo, useRef } from "preact/hooks";
import { whole } from "../../ui/format.js";
import { Cells, cellId, drawnLines } from "./Cells.jsx";
import { clamp, namesWidth, padded, scrolledLength } from "./geometry.js";
import { covers } from "./window.js";

/** @typedef {import("./window.js").Place} Place @typedef {{first: number, end: number}} Seen */

/**
 * One matrix as an ARIA grid. Only the cells near the port exist.
 * @param {Omit<import("./Cells.jsx").Drawing, "id" | "span"> & {
 *   down: import("./geometry.js").Run,
 *   seen: {rows: Seen & {shift: number}, columns: Seen},
 *   width: number,
 *   actions: import("preact").ComponentChildren,
 *   onScroll: (event: {currentTarget: Element}) => void,
 *   onMove: (place: Place) => void,
 *   onOpen: (place: Place) => void,
 *   onSort: (place: Place, across: boolean) => void,
 * }} props
 */
export function Pane({ down, seen, width, actions, onScroll, onMove, onOpen, onSort, ...drawing }) {
  const id = useId();
  const { data, step, pane, across, active, chosen, arranged } = drawing;
  const span = [...padded(seen.rows, 2), seen.columns.first, seen.columns.end];
  // Until the core sends the lines that were scrolled to, the last ones stand in, names and all:
  // drawing empty cells first would double the work.
  const filled = useRef(span);
  if (covers(data, span) || !covers(data, filled.current)) filled.current = span;
  const state = JSON.stringify([filled.current, active, chosen, arranged]);
  // The same element is skipped by Preact, so most scroll events draw nothing.
  const cells = useMemo(() => <Cells {...drawing} id={id} span={filled.current} />, [data, state]);
  const here = active ?? { row: seen.rows.first, column: seen.columns.first };
  const [top, bottom, left, right] = filled.current;
  const drawn =
    drawnLines(top, bottom, down.count).includes(here.row) &&
    drawnLines(left, right, across.count).includes(here.column);

  // The grid has scrolled to the cell, but the inspector or a short window may hide that part of it.
  useEffect(() => {
    const cell = active && document.getElementById(cellId(id, active));
    if (cell?.closest("[role=grid]:focus")) cell.scrollIntoView({ block: "nearest" });
  }, [active]);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const far = event.ctrlKey || event.metaKey;
    const page = Math.max(1, seen.rows.end - seen.rows.first - 2);
    const [rows, columns] = far ? [down.count, across.count] : [1, 1];
    const { row, column } = here;
    const lastRow = down.count - 1;
    const to = {
      ArrowUp: [row - rows, column],
      ArrowDown: [row + rows, column],
      ArrowLeft: [row, column - columns],
      ArrowRight: [row, column + columns],
      PageUp: [Math.max(0, row - page), column],
      PageDown: [Math.min(lastRow, row + page), column],
      Home: [far ? 0 : row, 0],
      End: [far ? lastRow : row, across.count - 1],
    }[event.key];
    if (event.altKey || (far && !to)) return;
    if (to) onMove({ row: clamp(to[0], -1, down.count), column: clamp(to[1], -1, across.count) });
    else if (event.key === "Enter" || event.key === " ") onOpen(here);
    else if (event.key.toLowerCase() === "s") onSort(here, event.shiftKey || column < 0);
    else return;
    event.preventDefault();
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    const target = /** @type {Element} */ (event.target);
    const cell = target.closest("[aria-colindex]");
    if (!cell) return;
    const row = Number(cell.parentElement?.getAttribute("aria-rowindex")) - 2;
    const place = { row, column: Number(cell.getAttribute("aria-colindex")) - 2 };
    const named = row < down.count && place.column < across.count;
    const heading = row < 0 || place.column < 0;
    if (target.matches(".sorter") || (heading && !named)) return onSort(place, place.column < 0);
    onMove(place);
    onOpen(place);
  }

  const { title, about } = step.panes[pane];
  return (
    <div class="pane">
      <div class="row spread">
        <h3 id={id} class="ellipsis">
          {title} <span class="muted">{about}</span>
        </h3>
        <div class="row tight">
          {right - left < across.count && (
            <span class="help columns-shown">
              {whole(left + 1)}–{whole(right)} of {whole(across.count)} ↔
            </span>
          )}
          {actions}
        </div>
      </div>
      <div
        role="grid"
        class={down.head > 30 ? "matrix captioned" : "matrix"}
        tabIndex={0}
        aria-labelledby={id}
        aria-readonly="true"
        aria-rowcount={down.count + 2}
        aria-colcount={across.count + 2}
        aria-activedescendant={active && drawn ? cellId(id, active) : undefined}
        style={{
          "--row": `${down.step}px`,
          "--top": `${down.head}px`,
          "--bottom": `${down.tail}px`,
          "--column": `${across.step}px`,
          "--left": `${namesWidth(across, width)}px`,
          "--right": `${across.tail}px`,
          overflowX: seen.columns.end - seen.columns.first < across.count ? "auto" : "hidden",
        }}
        onScroll={onScroll}
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        <div
          class="matrix-extent"
          style={{ height: `${scrolledLength(down)}px`, width: `${scrolledLength(across)}px` }}
        >
          <div
            role="rowgroup"
            style={{ marginTop: `${span[0] * down.step + seen.rows.shift}px`, width: `${width}px` }}
          >
            {cells}
          </div>
        </div>
      </div>
    </div>
  );
}
