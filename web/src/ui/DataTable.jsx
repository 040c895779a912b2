import { useMemo, useState } from "preact/hooks";
import { Button } from "./Button.jsx";
import { downloadCsv } from "./download.js";
import { decimal, whole } from "./format.js";
import { Icon } from "./Icon.jsx";
import { DocumentLink, TermLink } from "./links.jsx";
import { Score } from "./Score.jsx";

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
const NUMERIC = ["whole", "decimal", "score"];
const collator = new Intl.Collator(undefined, { numeric: true });

/** @param {any} first @param {any} second */
const compare = (first, second) =>
  typeof first === "number" ? first - second : collator.compare(first, second);

/**
 * A sortable table that can be saved as CSV.
 * @param {{title: string, columns: Column[], rows: any[], pageSize?: number}} props
 */
export function DataTable({ title, columns, rows, pageSize = 50 }) {
  const [order, setOrder] = useState(/** @type {{key: string, sign: number} | null} */ (null));
  const [shown, setShown] = useState(pageSize);
  const sorted = useMemo(
    () =>
      order ? rows.toSorted((a, b) => order.sign * compare(a[order.key], b[order.key])) : rows,
    [rows, order],
  );
  const numeric = (/** @type {Column} */ column) => NUMERIC.includes(column.type ?? "");

  function save() {
    const saved = columns.filter((column) => !column.action);
    const cells = sorted.map((row) => saved.map(({ key }) => CELLS.text(row[key])));
    const header = saved.map(({ label }) => label);
    downloadCsv(title, header, cells);
  }

  /** @param {Column} column */
  function heading(column) {
    const { key, label } = column;
    const sign = order?.key === key ? order.sign : 0;
    const next = { key, sign: sign ? -sign : numeric(column) ? -1 : 1 };
    return (
      <th
        key={key}
        scope="col"
        class={numeric(column) ? "number" : undefined}
        aria-sort={sign ? (sign > 0 ? "ascending" : "descending") : undefined}
      >
        {column.action ? (
          <span class="visually-hidden">{label}</span>
        ) : (
          <button type="button" onClick={() => setOrder(next)}>
            {label}
            {sign !== 0 && <Icon name={sign > 0 ? "up" : "down"} />}
          </button>
        )}
      </th>
    );
  }

  return (
    <div>
      <div class="table-scroll">
        <table class="data-table">
          <caption class="visually-hidden">{title}</caption>
          <thead>
            <tr>{columns.map(heading)}</tr>
          </thead>
          <tbody>
            {sorted.slice(0, shown).map((row, index) => (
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
      <div class="table-foot row">
        {rows.length > shown && (
          <Button look="quiet" small onClick={() => setShown(shown + 2 * pageSize)}>
            Show more ({whole(rows.length - shown)} left)
          </Button>
        )}
        <span class="grow" />
        <Button look="quiet" small icon="download" label={`CSV of ${title}`} onClick={save}>
          CSV
        </Button>
      </div>
    </div>
  );
}
