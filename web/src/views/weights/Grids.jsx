import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../../engine/engine.js";
import { select, selection } from "../../state/view.js";
import { Button } from "../../ui/Button.jsx";
import { counted, decimal, whole } from "../../ui/format.js";
import { Await, Empty } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import {
  columnsInView,
  padded,
  revealingColumn,
  revealingRow,
  rowsInView,
  runs,
} from "./geometry.js";
import { Pane } from "./Pane.jsx";
import { SaveMenu } from "./SaveMenu.jsx";
import { Tools } from "./Tools.jsx";
import { useScrolling } from "./useScrolling.js";
import { nameAt, placeOf, selectionAt } from "./window.js";

/**
 * @typedef {import("./window.js").Arrangement} Arrangement
 * @typedef {import("./window.js").Place} Place
 * @typedef {import("./window.js").Window} Window
 */

const UNKNOWN = { count: 64, step: 32, head: 0, tail: 0 };
/** With no more rows than this, the tools would only be in the way until they are asked for. */
const FEW_ROWS = 16;

/**
 * A step's matrices, which share their rows, columns, order and scroll position.
 * @param {{step: import("./steps.jsx").Step, filters: Map<string, string>}} props
 *   `filters` outlives the step, so that the same lines can be followed through all of them.
 */
export function Grids({ step, filters }) {
  const filterKey = (/** @type {string} */ side) => `${side} ${step.axes[Number(side !== "rows")]}`;
  const plain = (/** @type {string} */ order) => ({
    rows: /** @type {Arrangement} */ ({ order, keep: filters.get(filterKey("rows")) ?? "" }),
    columns: /** @type {Arrangement} */ ({ order, keep: filters.get(filterKey("columns")) ?? "" }),
  });
  const [arranged, setArranged] = useState(() => plain("auto"));
  const [active, setActive] = useState(/** @type {Place | null} */ (null));
  const [toolsAsked, setToolsAsked] = useState(Boolean(arranged.rows.keep + arranged.columns.keep));
  const { holder, port, onScroll, scrollTo } = useScrolling();

  const known = useRef({ down: UNKNOWN, across: UNKNOWN });
  const look = () => ({
    rows: rowsInView(known.current.down, port.top, port.height),
    columns: columnsInView(known.current.across, port.left, port.width),
  });
  const matrices = step.panes.map(({ matrix }) => matrix);
  const span = [...padded(look().rows, 16), ...padded(look().columns, 8)];
  const reply = useReply("tables.window", { matrices, ...arranged, span });
  if (reply.data) known.current = runs(reply.data);
  const { down, across } = known.current;
  const seen = look();

  // Choosing a cell opens the inspector, which leaves room for fewer columns and rows.
  const seenBefore = useRef(seen);
  useLayoutEffect(() => {
    if (!active) return;
    const { rows, columns } = seenBefore.current;
    reveal({
      row: active.row >= rows.first && active.row < rows.end ? active.row : -1,
      column: active.column >= columns.first && active.column < columns.end ? active.column : -1,
    });
  }, [port.width, port.height]);
  useLayoutEffect(() => {
    seenBefore.current = seen;
  });

  /** @param {Partial<typeof arranged>} changes */
  function arrange(changes) {
    setArranged({ ...arranged, ...changes });
    setActive(null);
    scrollTo({ top: changes.rows ? 0 : port.top, left: changes.columns ? 0 : port.left });
  }

  /** @param {"rows" | "columns"} side @param {string} keep */
  function filter(side, keep) {
    filters.set(filterKey(side), keep);
    arrange({ [side]: { ...arranged[side], keep } });
  }

  /** Largest first, then smallest first, then unsorted.
   * @param {string} matrix @param {Place} place @param {boolean} byRow */
  function sort(matrix, { row, column }, byRow) {
    const side = byRow ? "columns" : "rows";
    const [lines, at] = byRow ? [reply.data.rows, row] : [reply.data.columns, column];
    const line = at === lines.count ? null : nameAt(lines, at);
    if (line === undefined) return;
    const { keep, ...now } = arranged[side];
    const again = now.matrix === matrix && now.line === line;
    const next = { order: "values", keep, matrix, line, ascending: again };
    const other = arranged[byRow ? "rows" : "columns"].order;
    const unsorted = { order: other === "values" ? "auto" : other, keep };
    arrange({ [side]: again && now.ascending ? unsorted : next });
    setActive(byRow ? { row, column: -1 } : { row: -1, column });
  }

  /** @param {Place} place */
  function reveal({ row, column }) {
    scrollTo({
      top: revealingRow(down, port.top, port.height, row),
      left: revealingColumn(across, port.left, port.width, column),
    });
  }

  /** @param {Place} place */
  function move(place) {
    setActive(place);
    reveal(place);
  }

  /** @param {string} text */
  async function jump(text) {
    const row = await call("tables.locate", { matrix: matrices[0], rows: arranged.rows, text });
    setActive({ row, column: -1 });
    scrollTo({ top: revealingRow(down, Number.POSITIVE_INFINITY, port.height, row) });
  }

  /** The columns in which a term is heaviest, and the rows that are heaviest in the first of those.
   * @param {string} term */
  async function gather(term) {
    const by = { order: "values", keep: "", matrix: matrices.at(-1) };
    const columns = { ...by, line: term };
    const corner = await call("tables.window", {
      matrices,
      ...arranged,
      columns,
      span: [0, 1, 0, 1],
    });
    filters.clear();
    arrange({ columns, rows: { ...by, line: corner.columns.names[0] } });
  }

  /** @param {Window} data */
  const draw = (data) => (
    <>
      {(toolsAsked || data.rows.unfiltered > FEW_ROWS) && (
        <Tools
          data={data}
          arranged={arranged}
          onFilter={filter}
          onOrder={(order) => arrange(plain(order))}
          onJump={jump}
          onGather={gather}
        />
      )}
      {down.count && across.count ? (
        <div ref={holder} class="panes">
          {step.panes.map((about, pane) => (
            <Pane
              key={about.matrix}
              {...{ data, step, pane, down, across, seen, active, arranged, onScroll }}
              width={port.width}
              chosen={placeOf(data, selection.value)}
              onMove={move}
              onOpen={(place) => select(selectionAt(data, place))}
              onSort={(place, byRow) => sort(about.matrix, place, byRow)}
              actions={
                <SaveMenu
                  about={about}
                  arranged={arranged}
                  inView={[seen.rows.first, seen.rows.end, seen.columns.first, seen.columns.end]}
                  height={down.count}
                  width={across.count}
                />
              }
            />
          ))}
        </div>
      ) : (
        <Empty title={`No ${down.count ? data.columns.axis : data.rows.axis} match the filter`}>
          Try a part of a word, or several texts parted by commas.
        </Empty>
      )}
      <Summary data={data} step={step}>
        {!toolsAsked && data.rows.unfiltered <= FEW_ROWS && (
          <Button look="quiet" small icon="search" onClick={() => setToolsAsked(true)}>
            Filter
          </Button>
        )}
      </Summary>
    </>
  );
  return <Await reply={reply}>{draw}</Await>;
}

/** @param {{data: Window, step: import("./steps.jsx").Step, children: import("preact").ComponentChildren}} props */
function Summary({ data, step, children }) {
  const sides = [data.rows, data.columns];
  const size = sides.map(({ count, unfiltered, axis }) => {
    const all = counted(unfiltered, axis.slice(0, -1));
    return count < unfiltered ? `${whole(count)} of ${all}` : all;
  });
  return (
    <div class="matrix-summary row wrap help">
      {step.value === "ak" && (
        <span>
          Net change <strong class="number">{decimal(data.change)}</strong>
        </span>
      )}
      {step.gained && (
        <span class="row tight">
          <i class="swatch gained notable" /> {step.gained}
        </span>
      )}
      <span class="row tight">
        below 0 <i class="swatch scale" /> above 0
      </span>
      <span>
        {size.join(" × ")}
        {sides.some((side) => side.count < side.unfiltered) && ". Totals include hidden cells."}
      </span>
      {children}
      <span class="keys">
        Arrows move · Enter explains · S sorts by the column, Shift+S by the row
      </span>
    </div>
  );
}
