import { heat } from "./colours.js";
import { decimal } from "./format.js";
import "./heat-table.css";

/** @typedef {import("preact").ComponentChildren} Children */

/**
 * A small matrix in full, coloured by its values.
 * @param {object} props
 * @param {Children} props.caption
 * @param {Children[]} props.rows The headings of the rows.
 * @param {Children[]} props.columns
 * @param {(number | null)[][]} props.values
 * @param {number} [props.extent] The magnitude that gets the full colour: by default the largest.
 * @param {(row: number, column: number) => Children} [props.cell]
 * @param {(row: number, column: number) => string | undefined} [props.cellClass]
 */
export function HeatTable({ caption, rows, columns, values, extent, cell, cellClass }) {
  const full = extent ?? Math.max(...values.flat().map((value) => Math.abs(value ?? 0)));
  return (
    <table class="heat-table">
      <caption>{caption}</caption>
      <thead>
        <tr>
          <td />
          {columns.map((name, column) => (
            <th key={column} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((name, row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {values[row].map((value, column) => (
              <td
                key={column}
                class={cellClass?.(row, column)}
                style={{ background: heat(value ?? 0, full) }}
              >
                {cell ? cell(row, column) : decimal(value)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
