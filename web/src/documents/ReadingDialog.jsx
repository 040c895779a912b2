// How one source is read: its columns, header row, sheet, format and encoding.
import { useEffect, useRef, useState } from "preact/hooks";
import { OptionField } from "../settings/OptionField.jsx";
import { declared } from "../state/settings.js";
import { Button } from "../ui/Button.jsx";
import { Dialog } from "../ui/Dialog.jsx";
import { Callout, Loading } from "../ui/states.jsx";
import { changeDraft, draft } from "./draft.js";
import { lookAt, preview } from "./preview.js";
import { describe } from "./Sources.jsx";

/** @typedef {import("./preview.js").TablePreview} TablePreview */

const ROLES = { text: "Text", title: "Title", id: "Id", metadata: "Not analysed" };

/** @param {{source: number, onClose: () => void}} props */
export function ReadingDialog({ source: first, onClose }) {
  const [source, setSource] = useState(first);
  const { files, textOverrides } = draft.value;
  const file = files.at(source);
  const overrides = file?.overrides ?? textOverrides;
  const reports = preview.value?.files.filter((report) => report.source === source) ?? [];
  const report = reports.find(({ table }) => table) ?? reports.at(0);
  const table = report?.table;
  lookAt(draft.value);

  /** @param {import("./draft.js").ReadOptions} next */
  const replace = (next) =>
    changeDraft(
      file ? { files: files.with(source, { ...file, overrides: next }) } : { textOverrides: next },
    );

  /** Another header row, sheet or format has other columns, so the columns chosen are forgotten.
   * @param {string} name @param {unknown} value */
  function set(name, value) {
    const { text_columns, title_column, id_column, ...rest } = overrides;
    replace({ ...rest, [name]: value });
  }

  const isText = file && Boolean(report?.encoding || report?.error || overrides.encoding);
  const shown = {
    input_format: report?.format,
    ...(isText && { encoding: report?.encoding }),
    ...((table?.header_row ?? overrides.header_row ?? null) !== null && {
      header_row: String(table?.header_row ?? ""),
    }),
  };
  const actions = (
    <>
      <Button onClick={() => replace({})}>Choose automatically</Button>
      <Button look="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog
      wide
      title={`How ${file?.name || "the pasted text"} is read`}
      onClose={onClose}
      actions={actions}
    >
      {file && files.length > 1 && (
        <Picker
          label="File"
          names={files.map(({ name }) => name)}
          at={source}
          onChange={setSource}
        />
      )}
      {!preview.value && <Loading />}
      {(report?.error ?? preview.value?.error) ? (
        <Callout tone="problem">{report?.error ?? preview.value?.error}</Callout>
      ) : (
        <p role="status">{describe(reports)}</p>
      )}
      {table && <Columns table={table} onChange={(roles) => replace({ ...overrides, ...roles })} />}
      <div class="reading-options">
        {table && table.sheets.length > 1 && (
          <Picker
            label={declared("sheet").label}
            names={table.sheets}
            at={table.sheets.indexOf(table.sheet ?? "")}
            onChange={(at) => set("sheet", table.sheets[at])}
          />
        )}
        {Object.entries(shown).map(([name, automatic]) => (
          <OptionField
            key={name}
            option={declared(name)}
            value={overrides[name] ?? declared(name).default}
            automatic={automatic}
            onChange={(value) => set(name, value)}
          />
        ))}
      </div>
    </Dialog>
  );
}

/** @param {{label: string, names: string[], at: number, onChange: (at: number) => void}} props */
const Picker = ({ label, names, at, onChange }) => (
  <label class="field">
    {label}
    <select value={at} onChange={({ currentTarget }) => onChange(currentTarget.selectedIndex)}>
      {names.map((name, index) => (
        <option key={index} value={index}>
          {name}
        </option>
      ))}
    </select>
  </label>
);

/** @param {{table: TablePreview, onChange: (roles: import("./draft.js").ReadOptions) => void}} props */
function Columns({ table, onChange }) {
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  // In a wide table, the column that matters most may be far to the right.
  useEffect(() => {
    frame.current?.querySelector("th[data-role=text]")?.scrollIntoView({ block: "nearest" });
  }, []);

  /** @param {string} column */
  function roleOf(column) {
    if (table.text_columns.includes(column)) return "text";
    if (column === table.title_column) return "title";
    return column === table.id_column ? "id" : "metadata";
  }

  /** @param {string} column @param {string} role */
  function assign(column, role) {
    /** @param {string} wanted */
    const having = (wanted) =>
      table.columns.filter((other) => (other === column ? role : roleOf(other)) === wanted);
    const one = (/** @type {string} */ wanted) =>
      role === wanted ? column : (having(wanted)[0] ?? "none");
    onChange({ text_columns: having("text"), title_column: one("title"), id_column: one("id") });
  }

  return (
    <>
      <div class="table-scroll" ref={frame}>
        <table class="data-table column-roles">
          <thead>
            <tr>
              {table.columns.map((column) => (
                <th key={column} scope="col" data-role={roleOf(column)}>
                  <div class="ellipsis">{column}</div>
                  <select
                    aria-label={`Use of the column ${column}`}
                    value={roleOf(column)}
                    onChange={({ currentTarget }) => assign(column, currentTarget.value)}
                  >
                    {Object.entries(ROLES).map(([role, label]) => (
                      <option key={role} value={role}>
                        {label}
                      </option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.map((row, index) => (
              <tr key={index}>
                {row.map((cell, at) => (
                  <td key={at} data-role={roleOf(table.columns[at])}>
                    <div class="ellipsis">{cell}</div>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="help">
        Text and title columns are analysed. The others stay with each document, for filters, map
        colours and exports. To weight columns, or use titles alone, see “{declared("fields").label}
        ” in the settings.
      </p>
    </>
  );
}
