import { useState } from "preact/hooks";
import { Card } from "../../ui/Card.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { counted, decimal, documentName } from "../../ui/format.js";
import { Headlines } from "../../ui/Headlines.jsx";
import { DimensionLink, DocumentLink, SelectLink, TermLink } from "../../ui/links.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { Await, Notices } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { ChainGraph } from "../pair/ChainGraph.jsx";
import { Cut } from "./steps.jsx";

/** @typedef {import("../../ui/DataTable.jsx").Column} Column */

/** Why a cell of A_k is what it is. @param {{term: string, id: string}} props */
export function CellInspector({ term, id }) {
  const reply = useReply("explain.cell", { term, id });
  return (
    <Await reply={reply}>
      {(cell) => (
        <>
          <div>
            <h3 class="inspector-title">
              <TermLink term={cell.term} /> in <DocumentLink id={cell.id} />
            </h3>
            <p class="help">{cell.label}</p>
          </div>
          <Headlines
            figures={[
              { name: "Count", value: cell.count.toLocaleString("en") },
              { name: "Weight in A", value: decimal(cell.original) },
              {
                name: (
                  <>
                    Weight in <Cut of="A" />
                  </>
                ),
                value: decimal(cell.value),
              },
            ]}
          />
          <Story cell={cell} />
          <Notices notices={cell.notices} />
          {cell.paths.length > 0 && (
            <ChainGraph
              title="How the weight gets there"
              note={`From the term to the words of ${documentName(cell.id)} that raise it most. Each line is labelled with the documents in which its two words meet.`}
              paths={cell.paths}
              document={cell.id}
            />
          )}
          {cell.contributions.length > 0 && <Sums cell={cell} />}
        </>
      )}
    </Await>
  );
}

/** @param {{cell: any}} props */
function Story({ cell }) {
  const name = documentName(cell.id);
  if (decimal(cell.value) === decimal(cell.original)) {
    return <p>The kept dimensions leave this weight as it is in A.</p>;
  }
  if (cell.count > 0) {
    const fits = cell.value > cell.original ? "fits them so well that it gains" : "loses some";
    return (
      <p>
        {name} uses “{cell.term}” {counted(cell.count, "time")}. Rebuilt from the strongest patterns
        alone, the term {fits} weight{cell.value > cell.original ? "" : " to its usual company"}.
      </p>
    );
  }
  const raising = cell.value > 0;
  const words = cell.contributions
    .filter((/** @type {any} */ part) => part.value > 0 === raising)
    .slice(0, 2)
    .map((/** @type {any} */ part) => `“${part.term}”`);
  return (
    <p>
      {name} never says “{cell.term}”.{" "}
      {raising
        ? `It gets this weight from words that keep the same company, above all ${words.join(" and ")}.`
        : `The weight is negative because its words, above all ${words.join(" and ")}, belong to other company.`}
    </p>
  );
}

/** @param {{cell: any}} props */
function Sums({ cell }) {
  const [over, setOver] = useState("words");
  const byWord = over === "words";
  const rows = byWord ? cell.contributions : cell.dimensions;
  /** @param {string} key @param {string} label @returns {Column} */
  const number = (key, label) => ({ key, label, type: "decimal" });
  /** @param {any} row */
  const affinity = (row) =>
    row.term === cell.term ? (
      decimal(row.affinity)
    ) : (
      <SelectLink to={{ kind: "pair", first: cell.term, second: row.term }}>
        {decimal(row.affinity)}
      </SelectLink>
    );
  /** @type {Column[]} */
  const factors = byWord
    ? [
        { key: "term", label: "Word", type: "term" },
        number("weight", "Weight"),
        { ...number("affinity", "× Affinity"), render: affinity },
      ]
    : [
        {
          key: "dimension",
          label: "Dim.",
          render: ({ dimension }) => <DimensionLink number={dimension}>{dimension}</DimensionLink>,
        },
        number("u", "U"),
        number("s", "× S"),
        number("v", "× V"),
      ];
  const choices = [
    { value: "words", label: "Words" },
    { value: "dimensions", label: "Dimensions" },
  ];
  return (
    <Card
      title="The exact sum"
      actions={<Segmented label="Sum over" choices={choices} value={over} onChange={setOver} />}
      note={
        byWord
          ? `Each word of the document adds its weight in A times its affinity with “${cell.term}”: how far their rows of U point the same way.`
          : "Each dimension adds the term's share in it, times its strength, times the document's share in it."
      }
    >
      <p class="row spread">
        <span>Sum over {counted(rows.length, byWord ? "word" : "dimension")}</span>
        <strong class="number">{decimal(cell.value)}</strong>
      </p>
      <DataTable
        key={over}
        title={`${cell.term} in ${documentName(cell.id)} by ${over}`}
        columns={[...factors, number("value", "= Adds")]}
        rows={rows}
        pageSize={12}
      />
    </Card>
  );
}
