import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";
import { documentName } from "../../ui/format.js";
import { Await } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { safeAddress } from "./address.js";
import { Highlighted } from "./Highlighted.jsx";
import { Count, Messages, NothingFound } from "./Messages.jsx";
import "./hits.css";

const FIRST = { top: 10, asTyped: false };

/** A plain list of results, for the visitors of a published site. @param {{query: string}} props */
export function Results({ query }) {
  const [chosen, choose] = useState({ query, ...FIRST });
  const { top, asTyped } = chosen.query === query ? chosen : FIRST;
  const parameters = { text: query, top, ...(asTyped && { typing: false, fix_typos: false }) };
  const reply = useReply("search.query", query.trim() ? parameters : null);
  /** @param {import("./types.js").Found} found */
  const draw = (found) => (
    <div class="stack">
      <p role="status">
        <Count found={found} onAsTyped={() => choose({ query, top, asTyped: true })} />
      </p>
      <Messages found={found} />
      {found.total === 0 && <NothingFound notices={found.notices} />}
      <ol class="plain-list plain-hits">
        {found.results.map((hit) => (
          <Result key={hit.id} hit={hit} />
        ))}
      </ol>
      {found.total > found.results.length && (
        <Button onClick={() => choose({ query, asTyped, top: top + 20 })}>Show more</Button>
      )}
    </div>
  );
  return <Await reply={reply}>{draw}</Await>;
}

/** @param {{hit: import("./types.js").Hit}} props */
function Result({ hit }) {
  const address = safeAddress(hit.metadata.url);
  const title = hit.title ? (
    <Highlighted text={hit.title} highlights={hit.title_highlights} />
  ) : (
    documentName(hit.id)
  );
  return (
    <li>
      <h2 dir="auto">{address ? <a href={address}>{title}</a> : title}</h2>
      {address && <p class="help ellipsis">{address}</p>}
      <p class="snippet" dir="auto">
        <Highlighted text={hit.snippet} highlights={hit.highlights} />
      </p>
    </li>
  );
}
