import { call } from "../../engine/engine.js";
import { complain } from "../../state/toasts.js";
import { downloadCsv } from "../../ui/download.js";
import { whole } from "../../ui/format.js";
import { Menu } from "../../ui/Menu.jsx";
import { valueAt } from "./window.js";

const MOST_CELLS = 500_000;

/**
 * Saves a matrix as it is sorted and filtered.
 * @param {object} props
 * @param {import("./steps.jsx").PaneAbout} props.about
 * @param {Record<"rows" | "columns", import("./window.js").Arrangement>} props.arranged
 * @param {number[]} props.inView The top, bottom, left and right of what can be seen.
 * @param {number} props.height
 * @param {number} props.width
 */
export function SaveMenu({ about: { matrix, name }, arranged, inView, height, width }) {
  /** @param {number[]} span */
  async function save(span) {
    /** @type {import("./window.js").Window} */
    const data = await call("tables.window", { matrices: [matrix], ...arranged, span });
    const { rows, columns } = data;
    const cells = rows.names.map((line, row) => [
      line,
      ...columns.names.map((_, column) =>
        valueAt(data, 0, rows.start + row, columns.start + column),
      ),
    ]);
    await downloadCsv(name, [rows.axis.slice(0, -1), ...columns.names], cells);
  }

  /** @param {string} label @param {number[]} span @param {string} [more] */
  const item = (label, span, more = "") => ({
    label,
    note: `${whole(span[1] - span[0])} × ${whole(span[3] - span[2])} cells, as CSV.${more}`,
    run: () => save(span).catch(complain),
  });
  const all = [0, height, 0, width];
  const fits = height * width <= MOST_CELLS;
  const rest = fits ? "" : " For more, filter the table or use Export at the top of the page.";
  const items = [
    fits && item("Save the table", all),
    String(all) !== String(inView) && item("Save what is in view", inView, rest),
  ];
  return <Menu label={`CSV of ${name}`} icon="download" items={items} />;
}
