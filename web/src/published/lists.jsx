// Lists of documents: the results of a query, all of them in order, or those like another.
import { useState } from "preact/hooks";
import { Button } from "../ui/Button.jsx";
import { counted } from "../ui/format.js";
import { Await } from "../ui/states.jsx";
import { useReply } from "../ui/useReply.js";
import { safeAddress } from "../views/search/address.js";
import { Highlighted } from "../views/search/Highlighted.jsx";
import { Count, Messages } from "../views/search/Messages.jsx";
import { addressOf, query } from "./state.js";

/** @typedef {import("./state.js").Entry} Entry */

const FIRST = { top: 10, asTyped: false };
const MORE = 20;

/** @param {{query: string}} props */
export function Found({ query }) {
  const [chosen, choose] = useState({ query, ...FIRST });
  const { top, asTyped } = chosen.query === query ? chosen : FIRST;
  const literal = asTyped && { typing: false, fix_typos: false };
  const reply = useReply("search.query", { text: query, top, ...literal });
  /** @param {import("../views/search/types.js").Found} found */
  const draw = (found) => (
    <div class="stack">
      <p class="help" role="status">
        <Count found={found} onAsTyped={() => choose({ query, top, asTyped: true })} />
        {found.results.some(hasRelatedWords) && (
          <span class="legend">
            <mark>your words</mark> <mark class="latent">related words</mark>
          </span>
        )}
      </p>
      <Messages found={found} />
      <Entries entries={found.results} />
      {found.total > found.results.length && (
        <Button onClick={() => choose({ query, asTyped, top: top + MORE })}>Show more</Button>
      )}
    </div>
  );
  return <Await reply={reply}>{draw}</Await>;
}

/** @param {Entry} entry */
const hasRelatedWords = ({ highlights }) => highlights?.some(({ kind }) => kind === "related");

/** `first` came with the site, so it shows while Python starts.
 * @param {{first: Entry[], total: number}} props */
export function Browse({ first, total }) {
  const [count, setCount] = useState(first.length);
  const reply = useReply("publishing.browse", count > first.length ? { count } : null);
  const entries = reply.data ?? first;
  return (
    <div class="stack">
      <p class="help">{counted(total, "document")}</p>
      <Entries entries={entries} />
      <Await reply={reply}>{() => null}</Await>
      {entries.length < total && <Button onClick={() => setCount(count + MORE)}>Show more</Button>}
    </div>
  );
}

/** @param {{entries: Entry[], heading?: "h2" | "h3"}} props */
export const Entries = ({ entries, heading = "h2" }) =>
  entries.length ? (
    <ol class="plain-list entries">
      {entries.map((entry) => (
        <Row key={entry.id} entry={entry} heading={heading} />
      ))}
    </ol>
  ) : null;

/** @param {{entry: Entry, heading: "h2" | "h3"}} props */
function Row({ entry, heading: Heading }) {
  const { id, title, snippet, highlights = [], title_highlights = [] } = entry;
  const [original, here] = [
    safeAddress(entry.metadata.url),
    addressOf({ q: query.value, doc: id }),
  ];
  return (
    <li>
      {title && (
        <Heading dir="auto">
          <a href={original ?? here}>
            <Highlighted text={title} highlights={title_highlights} />
          </a>
        </Heading>
      )}
      {snippet && (
        <p dir="auto">
          <Highlighted text={snippet} highlights={highlights} />
        </p>
      )}
      <div class="entry-foot row">
        <a href={here}>
          {original ? "Read here" : "Read"}
          <span class="visually-hidden">: {title || nameOf(id)}</span>
        </a>
        {original ? (
          <a class="ellipsis muted" href={original}>
            {original.replace(/^https?:\/\//, "")}
          </a>
        ) : (
          <span class="ellipsis muted">{nameOf(id)}</span>
        )}
      </div>
    </li>
  );
}

/** @param {string} id */
export const nameOf = (id) => (/^\d+$/.test(id) ? `Document ${id}` : id);
