// Where the queries and judgments come from.
import { useState } from "preact/hooks";
import { call } from "../../engine/engine.js";
import { complain } from "../../state/toasts.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { download } from "../../ui/download.js";
import { FileButton } from "../../ui/FileButton.jsx";
import { counted } from "../../ui/format.js";
import { Menu } from "../../ui/Menu.jsx";
import { Callout } from "../../ui/states.jsx";
import { tool } from "./state.js";

/**
 * @typedef {object} Held
 * @property {number} queries Loaded from a file, as are `judgments`.
 * @property {number} judgments
 * @property {number} marks Made in the page.
 * @property {number} relevant_marks
 * @property {boolean} sample
 * @property {string[]} texts
 */

/** @param {Held} held */
export const measurable = (held) =>
  Boolean(held.sample || held.relevant_marks || (held.queries && held.judgments));

/** @param {Held} held */
function inWords({ sample, queries, judgments, marks }) {
  const parts = [
    sample && "the sample’s own queries and model-labelled judgments",
    queries && counted(queries, "loaded query", "loaded queries"),
    judgments && counted(judgments, "loaded judgment"),
    marks && `${counted(marks, "result")} that you judged`,
  ].filter(Boolean);
  if (!parts.length) return "To measure search, say which documents some queries should find.";
  const lacking = queries ? "judgments" : "queries";
  const next = Boolean(queries) === Boolean(judgments) ? "" : ` Now load the ${lacking}.`;
  return `Using ${new Intl.ListFormat("en-GB").format(parts.map(String))}.${next}`;
}

/** @param {{sample: import("./state.js").SampleFiles, held: Held}} props */
export function Judgments({ sample, held }) {
  const [problem, setProblem] = useState("");
  const load =
    (/** @type {string} */ kind) =>
    (/** @type {File[]} */ [file]) =>
      call("evaluation.load", { kind, name: file.name, data: file }).then(
        () => setProblem(""),
        (error) => setProblem(error.message),
      );
  const save = (/** @type {string} */ kind, /** @type {string} */ name) => ({
    label: `Save ${name}`,
    run: () =>
      call("evaluation.files", { sample })
        .then((files) => download(new Blob([files[kind]]), name))
        .catch(complain),
  });
  const items = [
    save("queries", "queries.jsonl"),
    save("qrels", "qrels.tsv"),
    held.queries + held.judgments > 0 && {
      label: "Unload the files",
      note: "The results that you judged here stay.",
      run: () => call("evaluation.unload").catch(complain),
    },
  ];
  const controls = (
    <div class="row wrap">
      <FileButton onFiles={load("queries")}>Load queries</FileButton>
      <FileButton onFiles={load("qrels")}>Load judgments</FileButton>
      {held.texts.length + held.judgments > 0 && (
        <Menu label="Save or unload the judgments" icon="more" items={items} />
      )}
    </div>
  );
  const failure = problem && <Callout tone="problem">{problem}</Callout>;
  if (measurable(held)) {
    return (
      <>
        <div class="row wrap spread">
          <p class="help">{inWords(held)}</p>
          {controls}
        </div>
        {failure}
      </>
    );
  }
  return (
    <Card title="How good is the search?" note={inWords(held)}>
      <div class="columns">
        <div class="stack">
          <h4>Judge results here</h4>
          <p class="help">
            Type a query and tick the results that answer it. It takes at least six queries to tell
            a real difference from luck, and 25 or more are better.
          </p>
          <div>
            <Button look="primary" onClick={() => tool.open("judge")}>
              Start judging
            </Button>
          </div>
        </div>
        <div class="stack">
          <h4>Or load a test set</h4>
          <p class="help">
            Two files in BEIR or TREC layout: queries with their ids, and lines of query id,
            document id and grade. They stay on this machine, with the project.
          </p>
          {controls}
        </div>
      </div>
      {failure}
    </Card>
  );
}
