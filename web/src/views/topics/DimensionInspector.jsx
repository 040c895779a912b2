import { model } from "../../state/model.js";
import { Card } from "../../ui/Card.jsx";
import { downloadCsv } from "../../ui/download.js";
import { decimal, documentName, percent } from "../../ui/format.js";
import { HeatTable } from "../../ui/HeatTable.jsx";
import { DocumentLink, SelectLink, TermLink } from "../../ui/links.jsx";
import { DocumentList } from "../../ui/lists.jsx";
import { Await, Callout } from "../../ui/states.jsx";
import { CsvButton } from "../../ui/tools.jsx";
import { useReply } from "../../ui/useReply.js";
import { DimensionSwitch, TermWeights } from "./parts.jsx";
import "./topics.css";

/**
 * @typedef {import("./parts.jsx").Pole} Pole
 * @typedef {Pole & {strength: number, values: number[][]}} Slice
 */

/** @param {{number: number}} props */
export function DimensionInspector({ number }) {
  const k = model.value?.k ?? 0;
  const reply = useReply("topics.one", number <= k ? { number } : null);
  return (
    <>
      <div class="row spread">
        <h3 class="inspector-title">Dimension {number}</h3>
        {number <= k && <DimensionSwitch number={number} />}
      </div>
      {number > k && <Callout>Only the first {k} are in use. Raise k to see this one.</Callout>}
      <Await reply={reply}>{(found) => <Details {...found} />}</Await>
    </>
  );
}

/** @param {{dimension: import("./parts.jsx").Dimension, slice: Slice}} props */
function Details({ dimension: { number, strength, share, positive, negative }, slice }) {
  const extent = Math.max(...slice.terms.map(({ weight }) => Math.abs(weight)));
  return (
    <>
      <p>
        Its strength, the singular value σ, is <strong>{decimal(strength)}</strong>. It holds{" "}
        <strong>{percent(share)}</strong> of the matrix: σ² over the sum of all squared weights.
      </p>
      <PoleCard title="Positive pole" pole={positive} extent={extent} />
      <PoleCard title="Negative pole" pole={negative} extent={extent} />
      <SliceCard number={number} {...slice} />
    </>
  );
}

/** @param {{title: string, pole: Pole, extent: number}} props */
const PoleCard = ({ title, pole: { terms, documents }, extent }) => (
  <Card
    title={title}
    note={
      terms.length ? "The heaviest terms (in U) and documents (in V)." : "Nothing is at this pole."
    }
  >
    {terms.length > 0 && <TermWeights terms={terms} extent={extent} />}
    {documents.length > 0 && (
      <DocumentList rows={documents.slice(0, 4).map((row) => ({ ...row, score: row.weight }))} />
    )}
  </Card>
);

/** @param {Slice & {number: number}} props */
function SliceCard({ number, terms, documents, strength, values }) {
  const title = `Slice of dimension ${number}`;
  const save = () =>
    downloadCsv(
      title,
      ["Term", ...documents.map(({ id }) => documentName(id))],
      terms.map(({ term }, row) => [term, ...values[row]]),
    );
  return (
    <Card
      title="Its slice of the matrix"
      note={`Each cell is σ × term weight × document weight: ${decimal(strength)} × ${decimal(terms[0].weight)} × ${decimal(documents[0].weight)} for the first. The slices of the dimensions in use add up to the Weights table.`}
      actions={<CsvButton title={title} onClick={save} />}
    >
      <div class="table-scroll">
        <HeatTable
          caption={<span class="visually-hidden">{title}</span>}
          rows={terms.map(({ term }) => <TermLink key={term} term={term} />)}
          columns={documents.map(({ id }) => <DocumentLink key={id} id={id} />)}
          values={values}
          cell={(row, column) => (
            <SelectLink to={{ kind: "cell", term: terms[row].term, id: documents[column].id }}>
              {decimal(values[row][column])}
            </SelectLink>
          )}
        />
      </div>
    </Card>
  );
}
