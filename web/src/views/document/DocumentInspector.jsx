import { useState } from "preact/hooks";
import { DocumentActions } from "../../documents/DocumentActions.jsx";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { counted, decimal, documentName, whole } from "../../ui/format.js";
import { ClusterLink, SelectLink, TermLink } from "../../ui/links.jsx";
import { DocumentList } from "../../ui/lists.jsx";
import { Score } from "../../ui/Score.jsx";
import { Await, Notices } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { moreLike } from "../search/refinements.js";
import { openGaps } from "../terms/state.js";
import "./document.css";

const FIRST_SHOWN = 500;

/** @param {{id: string}} props */
export function DocumentInspector({ id }) {
  const reply = useReply("research.document", { id });
  const title = reply.data?.title;
  return (
    <>
      <div>
        <h3 class="inspector-title" dir="auto">
          {title || documentName(id)}
        </h3>
        {title && <p class="help">{documentName(id)}</p>}
      </div>
      <Await reply={reply}>{(found) => <Details id={id} found={found} />}</Await>
    </>
  );
}

/** @param {{id: string, found: any}} props */
function Details({ id, found }) {
  const { metadata, heaviest, lacks, similar } = found;
  return (
    <>
      <Text {...found} />
      <Facts id={id} metadata={metadata} />
      <div class="row wrap tight">
        <Button small icon="search" onClick={() => moreLike(id)}>
          More like this
        </Button>
        <DocumentActions id={id} />
      </div>
      {heaviest.length > 0 && (
        <Card title="Its heaviest terms" note="Its largest cells in the matrix A.">
          <ul class="plain-list ruled-list compact">
            {heaviest.map((/** @type {any} */ { term, weight, uses }) => (
              <li key={term}>
                <span class="grow">
                  <TermLink term={term} />
                </span>
                <span class="help">{counted(uses, "use")}</span>
                <SelectLink to={{ kind: "cell", term, id }}>
                  <Score value={weight} extent={heaviest[0].weight} />
                </SelectLink>
              </li>
            ))}
          </ul>
        </Card>
      )}
      {lacks.length > 0 && (
        <Card
          title="Related terms that it lacks"
          note="With their cosines. Click one to see how the document comes by it."
          actions={
            <Button look="quiet" small onClick={() => openGaps(id)}>
              See more
            </Button>
          }
        >
          <div class="row wrap tight latent-chips">
            {lacks.map((/** @type {any} */ { term, score }) => (
              <SelectLink key={term} to={{ kind: "cell", term, id }} chip>
                {term}
                <small class="number">{decimal(score)}</small>
              </SelectLink>
            ))}
          </div>
        </Card>
      )}
      <Card title="Similar documents" note="By cosine, in the dimensions in use.">
        <Notices notices={similar.notices} />
        <DocumentList rows={similar.results} />
        {!similar.results.length && !similar.notices.length && <p class="muted">There are none.</p>}
      </Card>
    </>
  );
}

/** @param {{id: string, metadata: [string, unknown][]}} props */
function Facts({ id, metadata }) {
  const { cluster, tags = [] } = useReply("membership.of", { id }, { annotated: true }).data ?? {};
  if (!metadata.length && !cluster && !tags.length) return null;
  return (
    <dl class="facts">
      {metadata.map(([name, value]) => [
        <dt key={`name ${name}`}>{name}</dt>,
        <dd key={`value ${name}`}>{valueText(value) || "–"}</dd>,
      ])}
      {cluster && (
        <>
          <dt>Cluster</dt>
          <dd>
            <ClusterLink {...cluster} />
          </dd>
        </>
      )}
      {tags.length > 0 && <dt>Topic tags</dt>}
      {tags.map((/** @type {string} */ tag) => (
        <dd key={tag} dir="auto">
          {tag}
        </dd>
      ))}
    </dl>
  );
}

/** @param {{text: string, length: number, is_cut: boolean}} props */
function Text({ text, length, is_cut }) {
  const [open, setOpen] = useState(false);
  const long = text.length > 1.2 * FIRST_SHOWN;
  if (!text.trim()) return <p class="muted">This document has no text.</p>;
  return (
    <div>
      <p class="document-text" dir="auto">
        {long && !open ? `${text.slice(0, FIRST_SHOWN).replace(/\s+\S{0,30}$/, "")}…` : text}
      </p>
      {open && is_cut && <p class="help">Only the start of {whole(length)} characters is shown.</p>}
      {long && (
        <button type="button" class="link" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? "Show less" : "Read on"}
        </button>
      )}
    </div>
  );
}

/** @param {unknown} value @returns {string} */
function valueText(value) {
  if (Array.isArray(value)) return value.map(valueText).join(", ");
  return value && typeof value === "object" ? JSON.stringify(value) : String(value ?? "");
}
