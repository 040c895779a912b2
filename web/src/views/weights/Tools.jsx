import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.jsx";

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
 */
export function Tools({ data, arranged, onFilter, onOrder, onJump }) {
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
      {problem && (
        <p class="help" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
