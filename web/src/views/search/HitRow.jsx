import { useState } from "preact/hooks";
import { go, query, selection } from "../../state/view.js";
import { Button } from "../../ui/Button.jsx";
import { decimal, documentName } from "../../ui/format.js";
import { Icon } from "../../ui/Icon.jsx";
import { DocumentLink } from "../../ui/links.jsx";
import { Highlighted } from "./Highlighted.jsx";
import { moreLike } from "./refinements.js";
import { Why } from "./Why.jsx";
import "./hits.css";

/**
 * @param {object} props
 * @param {import("./types.js").Hit} props.hit
 * @param {string} props.rank
 * @param {number} props.extent The score that fills the bar.
 * @param {boolean} [props.mark] Whether the user marked it as relevant.
 * @param {((relevant: boolean | null) => unknown) | null} props.onMark
 */
export function HitRow({ hit, rank, extent, mark, onMark }) {
  const [open, setOpen] = useState(false);
  const name = documentName(hit.id);
  const selected = selection.value?.kind === "document" && selection.value.id === hit.id;
  /** @param {boolean} relevant */
  const markButton = (relevant) => (
    <Button
      look="quiet"
      small
      icon={relevant ? "check" : "close"}
      label={`Mark ${name} as ${relevant ? "relevant" : "not relevant"}`}
      pressed={mark === relevant}
      onClick={() => onMark?.(mark === relevant ? null : relevant)}
    />
  );
  return (
    <li class={selected ? "hit selected" : "hit"}>
      <div class="hit-text">
        {hit.title && (
          <h3 dir="auto">
            <DocumentLink id={hit.id}>
              <Highlighted text={hit.title} highlights={hit.title_highlights} />
            </DocumentLink>
          </h3>
        )}
        <p class="snippet" dir="auto">
          <Highlighted text={hit.snippet} highlights={hit.highlights} />
        </p>
      </div>
      <button
        type="button"
        class="hit-score"
        aria-expanded={open}
        disabled={!hit.parts.length}
        onClick={() => setOpen(!open)}
      >
        <span class="number">{decimal(hit.score)}</span>
        <Bar hit={hit} extent={extent} />
        <span class="hit-why">
          Why<span class="visually-hidden"> {name}</span>
          <Icon name="chevron" />
        </span>
      </button>
      <div class="hit-foot row wrap">
        <DocumentLink id={hit.id} />
        {hit.shares_no_word && <span class="badge latent">No shared word</span>}
        {hit.facets.map((facet) => (
          <Facet key={facet.filter} {...facet} />
        ))}
        <span class="hit-actions row tight">
          <Button look="quiet" small onClick={() => moreLike(hit.id)}>
            More like this
          </Button>
          {onMark && markButton(true)}
          {onMark && markButton(false)}
        </span>
      </div>
      {open && <Why hit={hit} rank={rank} />}
    </li>
  );
}

/** The score's length, split between the query's own words and everything else.
 * @param {{hit: import("./types.js").Hit, extent: number}} props */
function Bar({ hit: { score, parts }, extent }) {
  const own = parts
    .filter(({ kind }) => kind === "matched" || kind === "wording")
    .reduce((sum, { value }) => sum + value, 0);
  const whole = Math.max(0, score);
  const matched = Math.min(whole, Math.max(0, own));
  const width = (/** @type {number} */ value) => ({ width: `${(100 * value) / (extent || 1)}%` });
  return (
    <span class="hit-bar" aria-hidden="true">
      <span style={width(matched)} />
      <span class="related" style={width(whole - matched)} />
    </span>
  );
}

/** @param {import("./types.js").Hit["facets"][number]} props */
function Facet({ name, value, filter }) {
  const narrow = () => {
    const applied = ` ${query.value} `.includes(` ${filter} `);
    if (!applied) go({ query: `${query.value.trim()} ${filter} `.trimStart() });
  };
  return (
    <button type="button" class="facet" title={`Show only ${filter}`} onClick={narrow}>
      {name}: {value}
    </button>
  );
}
