import { useState } from "preact/hooks";
import { complain } from "../../state/toasts.js";
import { query, selection } from "../../state/view.js";
import { Button } from "../../ui/Button.jsx";
import { useReply } from "../../ui/useReply.js";

/** @typedef {import("./window.js").Arrangement} Arrangement */

const EXAMPLES = { terms: "words", documents: "ids or titles", dimensions: "numbers" };

/**
 * Filters, a jump to a row, and the order of the lines.
 * @param {object} props
 * @param {import("./window.js").Window} props.data
 * @param {Record<"rows" | "columns", Arrangement>} props.arranged
 * @param {(side: "rows" | "columns", keep: string) => void} props.onFilter
 * @param {(order: string) => void} props.onOrder
 * @param {(text: string) => Promise<unknown>} props.onJump
 * @param {(term: string) => Promise<unknown>} props.onGather
 */
export function Tools({ data, arranged, onFilter, onOrder, onJump, onGather }) {
  const [problem, setProblem] = useState("");
  const sorted = [arranged.rows, arranged.columns].some(({ order }) => order === "values");
  const order = sorted ? "values" : arranged.rows.order;
  const noun = data.rows.axis.slice(0, -1);

  /** @param {SubmitEvent} event */
  function jump(event) {
    event.preventDefault();
    const text = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("text"));
    if (text.trim()) onJump(text).catch((error) => setProblem(error.message));
  }

  return (
    <div class="matrix-tools row wrap">
      {
        /** @type {const} */ (["rows", "columns"]).map((side) => (
          <input
            key={side}
            type="text"
            aria-label={`Filter ${side}`}
            title="Keeps whatever contains the text. Part several with commas."
            placeholder={`Filter ${side}: ${EXAMPLES[data[side].axis]}`}
            autocapitalize="off"
            value={arranged[side].keep}
            onInput={(event) => onFilter(side, event.currentTarget.value)}
          />
        ))
      }
      <form class="row tight" onSubmit={jump}>
        <input
          type="text"
          name="text"
          aria-label={`Jump to a ${noun}`}
          placeholder={`Jump to a ${noun}`}
          autocomplete="off"
          autocapitalize="off"
          aria-invalid={Boolean(problem)}
          onInput={() => setProblem("")}
        />
        <Button submit look="quiet" icon="forward" label="Jump" />
      </form>
      <select
        aria-label="Order of rows and columns"
        value={order === "auto" ? data.order : order}
        onChange={(event) => onOrder(event.currentTarget.value)}
      >
        <option value="strongest">Strongest first</option>
        <option value="listed">A to Z, as added</option>
        {sorted && <option value="values">Sorted by value</option>}
      </select>
      {data.rows.axis === "terms" && <Gather onGather={onGather} />}
      {problem && (
        <p class="help" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

/** Leads from the selected term, or else the query, to its part of a large matrix.
 * @param {{onGather: (term: string) => Promise<unknown>}} props */
function Gather({ onGather }) {
  const chosen = selection.value;
  const text = chosen && "term" in chosen ? chosen.term : query.value;
  const term = useReply("research.starting_terms", { text }).data?.terms[0];
  if (!term) return null;
  return (
    <Button onClick={() => onGather(term).catch(complain)}>
      <span class="ellipsis">Sort around “{term}”</span>
    </Button>
  );
}
