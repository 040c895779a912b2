// The map as a table, and the list of what was picked on it.
import { useMemo } from "preact/hooks";
import { openSubset } from "../../documents/subsets.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { counted } from "../../ui/format.js";
import { DocumentLink, TermLink } from "../../ui/links.jsx";
import { Await } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { depthOf, picked, shown } from "./state.js";

/** @typedef {import("../../ui/DataTable.jsx").Column} Column */

/** @param {{kind: string, name: string}} row */
const link = ({ kind, name }) =>
  kind === "term" ? <TermLink term={name} /> : kind === "query" ? name : <DocumentLink id={name} />;

/** @param {import("./state.js").Colours | undefined} colours @param {number} row */
const groupOf = (colours, row) => colours?.legend[colours.codes[row]].label ?? "";

/** @param {import("./state.js").Colours | undefined} colours @returns {Column[]} */
const groupColumn = (colours) =>
  colours && colours.legend.length > 1 ? [{ key: "group", label: "Group" }] : [];

/** @param {{contents: import("./useDrawing.js").Contents}} props */
export function Twin({ contents: { scene, colours, query } }) {
  const reply = useReply("maps.documents", {});
  const depth = depthOf(scene);
  const rows = useMemo(() => {
    /** @param {ArrayLike<number>} points @param {number} row */
    const place = (points, row) => ({
      x: points[depth * row],
      y: points[depth * row + 1],
      z: points[depth * row + 2],
    });
    /** @type {{ids: string[], titles: string[]}} */
    const { ids, titles } = (shown.value !== "terms" && reply.data) || { ids: [], titles: [] };
    const words = shown.value === "documents" ? [] : scene.words;
    const blank = { title: "", group: "" };
    return [
      ...(query?.at ? [{ kind: "query", name: query.text, ...blank, ...place(query.at, 0) }] : []),
      ...ids.map((name, row) => ({
        ...{ kind: "document", name, title: titles[row], group: groupOf(colours, row) },
        ...place(scene.documents, row),
      })),
      ...words.map((name, row) => ({ kind: "term", name, ...blank, ...place(scene.terms, row) })),
    ].filter(({ x }) => !Number.isNaN(x));
  }, [scene, colours, query, reply.data, shown.value]);
  const axes = scene.dimensions.length ? scene.dimensions.map((n) => `Dimension ${n}`) : ["x", "y"];
  /** @type {Column[]} */
  const columns = [
    { key: "kind", label: "Kind" },
    { key: "name", label: "Name", render: link },
    { key: "title", label: "Text" },
    ...groupColumn(colours),
    ...axes.map(
      (label, axis) => /** @type {Column} */ ({ key: "xyz"[axis], label, type: "decimal" }),
    ),
  ];
  return (
    <Await reply={reply}>
      {() => <DataTable title="Map" columns={columns} rows={rows} pageSize={20} />}
    </Await>
  );
}

/** @param {{choice: import("./state.js").Picked, colours?: import("./state.js").Colours}} props */
export function PickedList({ choice: { rows, words, name }, colours }) {
  const reply = useReply("maps.documents", words ? null : { rows });
  const title = name ?? "Picked on the map";
  const listed = useMemo(() => {
    /** @type {{rows: number[], ids: string[], titles: string[]}} */
    const found = reply.data ?? { rows: [], ids: [], titles: [] };
    return (
      words?.map((term) => ({ term })) ??
      found.rows.map((row, at) => ({
        id: found.ids[at],
        title: found.titles[at],
        group: groupOf(colours, row),
      }))
    );
  }, [reply.data, words, colours]);
  /** @type {Column[]} */
  const columns = words
    ? [{ key: "term", label: "Term", type: "term" }]
    : [
        { key: "id", label: "Document", type: "document" },
        { key: "title", label: "Text" },
        ...groupColumn(colours),
      ];
  const table = <DataTable title={title} columns={columns} rows={listed} pageSize={10} />;
  const actions = (
    <>
      {!words && (
        <Button
          small
          disabled={reply.loading || !reply.data}
          onClick={() => openSubset(title, () => reply.data.ids)}
        >
          Open as a corpus
        </Button>
      )}
      <Button
        look="quiet"
        small
        icon="close"
        label="Clear what is picked"
        onClick={() => {
          picked.value = null;
        }}
      />
    </>
  );
  return (
    <Card
      title={`${title}: ${counted(rows.length, words ? "term" : "document")}`}
      actions={actions}
    >
      {words ? table : <Await reply={reply}>{() => table}</Await>}
    </Card>
  );
}
