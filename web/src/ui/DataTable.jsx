import { useMemo, useState } from "preact/hooks";
import { downloadCsv } from "./download.js";
import { decimal, whole } from "./format.js";
import { Icon } from "./Icon.jsx";
import { DocumentLink, TermLink } from "./links.jsx";
import { ShowMore } from "./paging.jsx";
import { Score } from "./Score.jsx";
import { CsvButton } from "./tools.jsx";

/**
 * @typedef {object} Column
 * @property {string} key The row's property that is shown, sorted by and saved.
 * @property {string} label
 * @property {keyof typeof CELLS} [type]
 * @property {number} [extent] For a score: the magnitude that fills the bar.
 * @property {(row: any) => import("preact").ComponentChildren} [render]
 * @property {boolean} [action] A column of buttons: neither sorted nor saved.
 */

const CELLS = {
  text: (/** @type {any} */ value) => (Array.isArray(value) ? value.join(", ") : value),
  term: (/** @type {string} */ term) => <TermLink term={term} />,
  document: (/** @type {string} */ id) => <DocumentLink id={id} />,
  whole,
  decimal: (/** @type {number} */ value) => decimal(value),
  score: (/** @type {number} */ value, /** @type {number=} */ extent) => (
    <Score value={value} extent={extent} />
  ),
};
const numeric = (/** @type {Column} */ { type = "text" }) =>
  ["whole", "decimal", "score"].includes(type);
const collator = new Intl.Collator(undefined, { numeric: true });

/** @param {any} first @param {any} second */
const compare = (first, second) =>
  typeof first === "number" || typeof second === "number"
    ? (first ?? -Infinity) - (second ?? -Infinity)
    : collator.compare(first, second);

/**
 * @param {object} props
 * @param {Column} props.column
 * @param {number} props.sign 1 if the rows rise by this column, -1 if they fall, and else 0.
 * @param {() => unknown} props.onSort
 */
export const Heading = ({ column, sign, onSort }) => (
  <th
    scope="col"
    class={numeric(column) ? "number" : undefined}
    aria-sort={sign ? (sign > 0 ? "ascending" : "descending") : undefined}
  >
    {column.action ? (
      <span class="visually-hidden">{column.label}</span>
    ) : (
      <button type="button" onClick={onSort}>
        {column.label}
        {sign !== 0 && <Icon name={sign > 0 ? "up" : "down"} />}
      </button>
    )}
  </th>
);

/** Rows as they are given. @param {{title: string, columns: Column[], rows: any[],
 *   heading: (column: Column) => import("preact").ComponentChildren}} props */
export const Table = ({ title, columns, rows, heading }) => (
  <div class="table-scroll">
    <table class="data-table">
      <caption class="visually-hidden">{title}</caption>
      <thead>
        <tr>{columns.map(heading)}</tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {columns.map((column) => (
              <td key={column.key} class={numeric(column) ? "number" : undefined}>
                {column.render
                  ? column.render(row)
                  : CELLS[column.type ?? "text"](row[column.key], column.extent)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </div>
);

/**
 * A sortable table that can be saved as CSV. `onMore` asks for rows beyond those given.
 * @param {{title: string, columns: Column[], rows: any[], pageSize?: number, onMore?: () => unknown}} props
 */
export function DataTable({ title, columns, rows, pageSize = 50, onMore }) {
  const [order, setOrder] = useState(/** @type {{key: string, sign: number} | null} */ (null));
  const [shown, setShown] = useState(pageSize);
  const sorted = useMemo(
    () =>
      order ? rows.toSorted((a, b) => order.sign * compare(a[order.key], b[order.key])) : rows,
    [rows, order],
  );

  function save() {
    const saved = columns.filter((column) => !column.action);
    const cells = sorted.map((row) => saved.map(({ key }) => CELLS.text(row[key])));
    const header = saved.map(({ label }) => label);
    downloadCsv(title, header, cells);
  }

  /** @param {Column} column */
  function heading(column) {
    const { key } = column;
    const sign = order?.key === key ? order.sign : 0;
    const next = { key, sign: sign ? -sign : numeric(column) ? -1 : 1 };
    return <Heading key={key} column={column} sign={sign} onSort={() => setOrder(next)} />;
  }

  if (!rows.length) return <p class="muted">There are none.</p>;
  return (
    <div>
      <Table title={title} columns={columns} rows={sorted.slice(0, shown)} heading={heading} />
      <div class="table-foot row">
        <ShowMore left={rows.length - shown} onClick={() => setShown(shown + 2 * pageSize)} />
        {onMore && <ShowMore onClick={onMore} />}
        <span class="grow" />
        <CsvButton title={title} onClick={save} />
      </div>
    </div>
  );
}
