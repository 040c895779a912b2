import { Card } from "../../ui/Card.jsx";
import { counted, decimal, whole } from "../../ui/format.js";
import { Headlines } from "../../ui/Headlines.jsx";
import { DocumentLink, TermLink } from "../../ui/links.jsx";
import { Await, Notices } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { ChainGraph } from "./ChainGraph.jsx";

/** How two terms are linked in the texts. @param {{first: string, second: string}} props */
export function PairInspector({ first, second }) {
  const reply = useReply("explain.pair", { first, second });
  return <Await reply={reply}>{(pair) => <Pair pair={pair} />}</Await>;
}

/** @param {{pair: any}} props */
function Pair({ pair }) {
  const { first, second, together, paths } = pair;
  const direct = together.count ? [{ terms: [first, second], links: [together] }] : [];
  const more = pair.bridges > paths.length;
  return (
    <>
      <h3 class="inspector-title">
        <TermLink term={first} /> and <TermLink term={second} />
      </h3>
      <Headlines
        figures={[
          { name: "Cosine", value: decimal(pair.cosine) },
          { name: "Order", value: pair.order ? whole(pair.order) : "none" },
          { name: "Documents shared", value: whole(together.count) },
        ]}
      />
      <p>{story(pair)}</p>
      <Notices notices={pair.notices} />
      {pair.order > 0 && (
        <ChainGraph
          title="What links them"
          note={`${more ? `The strongest ${paths.length} of ${whole(pair.bridges)} bridging terms. ` : ""}Each line is labelled with the documents in which its two words meet.`}
          paths={[...direct, ...paths]}
        />
      )}
      {pair.order > 0 && <Evidence links={(direct[0] ?? paths[0]).links} />}
      <p class="help">
        A cosine of 1 means used alike, and 0 unrelated. Terms are close when they share contexts.
        They need not be synonyms: opposites often keep the same company.
      </p>
    </>
  );
}

/** @param {any} pair */
function story({ order, together, bridges }) {
  if (order === 0) {
    return "No chain of shared documents leads from one to the other, so nothing in the texts ties them.";
  }
  if (order === 1) {
    return `First-order co-occurrence: they are together in ${counted(together.count, "document")}.`;
  }
  return order === 2
    ? `Second-order co-occurrence: no document has both, but each appears with the same ${counted(bridges, "other term")}.`
    : `Co-occurrence of order ${order}: no document has both, and it takes a chain of ${order - 1} other terms to join them.`;
}

/** @param {{links: import("./ChainGraph.jsx").Link[]}} props */
const Evidence = ({ links }) => (
  <Card title={links.length > 1 ? "The strongest chain, in the texts" : "Where they meet"}>
    {links.slice(0, 8).map(({ terms, count, documents }) => (
      <div key={String(terms)} class="stack tight">
        <p class="help">
          <TermLink term={terms[0]} /> with <TermLink term={terms[1]} />:{" "}
          {counted(count, "document")}
        </p>
        <ul class="plain-list pair-documents">
          {documents.map(({ id, label }) => (
            <li key={id}>
              <DocumentLink id={id} /> {label}
            </li>
          ))}
        </ul>
      </div>
    ))}
  </Card>
);
