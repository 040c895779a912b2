import { useRef, useState } from "preact/hooks";
import { complain } from "../state/toasts.js";
import { Button } from "./Button.jsx";
import { Card } from "./Card.jsx";
import { DataTable } from "./DataTable.jsx";
import { savePng, saveSvg } from "./image.js";
import { Menu } from "./Menu.jsx";

/**
 * A card for any plot (a `Chart`, an svg or a canvas), with its table twin and saving as an image.
 * @param {object} props
 * @param {string} props.title
 * @param {import("preact").ComponentChildren} [props.note]
 * @param {import("preact").ComponentChildren} [props.actions]
 * @param {import("./DataTable.jsx").Column[]} props.columns
 * @param {any[] | (() => any[])} props.rows A function, if they are costly to list.
 * @param {boolean} [props.raster] The plot is a canvas, so there is no SVG to save.
 * @param {import("preact").ComponentChildren} props.children
 */
export function Figure({ title, note, actions, columns, rows, raster, children }) {
  const [asTable, setAsTable] = useState(false);
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const plot = () =>
    /** @type {any} */ (holder.current?.querySelector(raster ? "canvas" : "svg:not(.icon)"));
  const formats = [
    { label: "Save as PNG", run: () => savePng(plot(), title).catch(complain) },
    !raster && { label: "Save as SVG", run: () => saveSvg(plot(), title) },
  ];
  const tools = (
    <>
      {actions}
      {!asTable && <Menu label={`Save the plot: ${title}`} icon="download" items={formats} />}
      <Button
        look="quiet"
        small
        icon="table"
        label={`Show as a table: ${title}`}
        pressed={asTable}
        onClick={() => setAsTable(!asTable)}
      />
    </>
  );
  return (
    <Card title={title} note={note} actions={tools}>
      {asTable ? (
        <DataTable
          title={title}
          columns={columns}
          rows={typeof rows === "function" ? rows() : rows}
          pageSize={20}
        />
      ) : (
        <div ref={holder}>{children}</div>
      )}
    </Card>
  );
}
