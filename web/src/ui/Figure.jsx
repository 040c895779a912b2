import { useRef, useState } from "preact/hooks";
import { Card } from "./Card.jsx";
import { DataTable } from "./DataTable.jsx";
import { saveImage } from "./image.js";
import { ImageMenu, TableToggle } from "./tools.jsx";

/**
 * A card for any plot (a `Chart` or an svg), with its table twin and saving as an image.
 * @param {object} props
 * @param {string} props.title
 * @param {import("preact").ComponentChildren} [props.note]
 * @param {import("preact").ComponentChildren} [props.actions]
 * @param {import("./DataTable.jsx").Column[]} props.columns
 * @param {any[] | (() => any[])} props.rows A function, if they are costly to list.
 * @param {import("preact").ComponentChildren} props.children
 */
export function Figure({ title, note, actions, columns, rows, children }) {
  const [asTable, setAsTable] = useState(false);
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const plot = () => /** @type {any} */ (holder.current?.querySelector("svg:not(.icon)"));
  const tools = (
    <>
      {actions}
      {!asTable && (
        <ImageMenu title={title} onSave={(format) => saveImage(plot(), title, format)} />
      )}
      <TableToggle title={title} pressed={asTable} onChange={setAsTable} />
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
