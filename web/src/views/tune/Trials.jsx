// Other values of k and other weightings, tried on the judged queries.

import { dot, line, pointer, ruleX, ruleY, tip } from "@observablehq/plot";
import { signal } from "@preact/signals";
import { job, runJob } from "../../state/jobs.js";
import { edition, model } from "../../state/model.js";
import { changeModel } from "../../state/settings.js";
import { tell } from "../../state/toasts.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { Chart } from "../../ui/Chart.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { Figure } from "../../ui/Figure.jsx";
import { decimal, whole } from "../../ui/format.js";
import { perCorpus } from "../../ui/perCorpus.js";
import { Await } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { differenceInWords, legend, MEASURES, RANKINGS, signed, Verdict } from "./parts.jsx";

/**
 * @typedef {object} Trial
 * @property {string} name
 * @property {number} map
 * @property {string} verdict
 * @property {Record<string, any>} changes
 * @property {import("./parts.jsx").Difference} against_current
 * @property {import("./parts.jsx").Difference} against_baseline
 * @typedef {{results: Trial[], best: Trial, baseline: Trial}} Trials
 * @typedef {{asked: Record<string, unknown>, queries: number}} Asking
 */

// A sweep of up to this many queries on a small corpus is quick, and starts by itself.
const QUICK_SWEEP = 60;
const MOST_OFFERED = 1000;

// What the user asked to have tried. Slow trials do not start again on another model.
const sweepFor = signal(-1);
const weightingsFor = perCorpus("");

const fitted = () => /** @type {import("../../state/model.js").Summary} */ (model.value);

/** @param {Trial} trial */
async function apply({ name, changes }) {
  const done = await changeModel("Applying the setting", "evaluation.apply", { changes });
  if (done) tell(`Now using ${name}.`);
}

/** @param {{trials: Trials, what: string}} props */
function Best({ trials: { best }, what }) {
  if (best.verdict === "in use") return <p class="help">The {what} in use has the highest MAP.</p>;
  return (
    <div class="tune-best row wrap">
      <p class="grow">
        <strong>
          Highest MAP: {best.name} ({signed(best.against_current.gain)}).
        </strong>{" "}
        {differenceInWords(best.against_current, "the setting in use")}
      </p>
      <Button
        look={best.verdict === "better" ? "primary" : undefined}
        disabled={Boolean(job.value)}
        onClick={() => apply(best)}
      >
        Use the best {what}
      </Button>
    </div>
  );
}

/** @param {Trials} trials */
const withBaseline = ({ results, baseline }) => [
  ...results.map((trial) => ({ ...trial, keyword: trial.against_baseline.verdict })),
  { ...baseline, name: "Keyword baseline" },
];

/** @type {import("../../ui/DataTable.jsx").Column[]} */
const COLUMNS = [
  { key: "name", label: "Setting" },
  ...MEASURES,
  {
    key: "verdict",
    label: "Against the one in use",
    render: (row) =>
      row.changes && <Verdict test={row.against_current} inUse={row.verdict === "in use"} />,
  },
  {
    key: "keyword",
    label: "Against keyword",
    render: (row) => row.changes && <Verdict test={row.against_baseline} />,
  },
  {
    key: "use",
    label: "Apply",
    action: true,
    render: (row) =>
      row.changes &&
      row.verdict !== "in use" && (
        <Button small look="quiet" label={`Use ${row.name}`} onClick={() => apply(row)}>
          Use
        </Button>
      ),
  },
];

/** @param {Asking} props */
export function Sweep({ asked, queries }) {
  const { documents, terms, singular_values: values, complete, k, options } = fitted();
  const off = fitted().switched_off;
  const quick = queries * (1 + documents / 2000) <= QUICK_SWEEP;
  const wanted = quick || sweepFor.value === edition.value;
  const reply = useReply("evaluation.sweep", wanted ? asked : null, {
    long: true,
    annotated: true,
  });
  const title = "How many dimensions?";
  const note = "MAP when only the first k dimensions are kept. The vertical line is the k in use.";
  const more = Math.min(Math.max(100, 2 * values.length), MOST_OFFERED, documents, terms);

  const computeMore = () =>
    runJob("Computing more dimensions", async (step) => {
      await step("model.refit", { changes: { k: more } });
      // Going back to the k in use only slices the larger fit.
      await step("model.refit", { changes: { k: options.k } });
      await step("model.switch_off", { dimensions: off });
      sweepFor.value = edition.value;
    });

  if (!reply.data) {
    const start = () => {
      sweepFor.value = edition.value;
    };
    return (
      <Card title={title} note={note}>
        <div>{!wanted && <Button onClick={start}>Try each k</Button>}</div>
        <Await reply={reply} />
      </Card>
    );
  }
  return (
    <Figure title={title} note={note} columns={COLUMNS} rows={withBaseline(reply.data)}>
      <div class="stack">
        <Await reply={reply}>
          {(trials) => (
            <>
              <SweepChart trials={trials} k={k} />
              <Best trials={trials} what="k" />
            </>
          )}
        </Await>
        {!complete && more > values.length && (
          <div class="row wrap">
            <p class="help grow">{whole(values.length)} dimensions have been computed.</p>
            <Button small disabled={Boolean(job.value)} onClick={computeMore}>
              Compute {whole(more)}
            </Button>
          </div>
        )}
      </div>
    </Figure>
  );
}

/** @param {{trials: Trials, k: number}} props */
function SweepChart({ trials: { results, best, baseline }, k }) {
  const ranks = [...new Set(results.map(({ changes }) => changes.rank))];
  const place = { x: (/** @type {Trial} */ trial) => trial.changes.k, y: "map" };
  const colour = (/** @type {Trial} */ trial) => RANKINGS[trial.changes.rank].colour;
  return (
    <Chart
      label="MAP at each k, beside keyword search"
      options={() => ({
        height: 260,
        marginTop: 36,
        marginBottom: 34,
        x: { label: "k", type: "sqrt", ticks: 6, tickFormat: "d" },
        y: { label: "MAP", grid: true, nice: true, zero: true, ticks: 5 },
        color: { type: "identity" },
        marks: [
          ruleX([k], { strokeOpacity: 0.5 }),
          ruleY([baseline.map], { strokeDasharray: "4 4", strokeWidth: 2 }),
          line(results, { ...place, stroke: colour, strokeWidth: 2 }),
          dot(results, { ...place, fill: colour, r: 2.5 }),
          dot([best], { ...place, stroke: colour, r: 6 }),
          legend([...ranks, "keyword"]),
          tip(results, pointer({ ...place, title: (row) => `${row.name}: ${decimal(row.map)}` })),
        ],
      })}
    />
  );
}

/** @param {{asked: Asking["asked"]}} props */
export function Weightings({ asked }) {
  const { documents, vocabulary, k } = fitted();
  // Each k needs fits of its own, so dragging k must not start them over and over.
  const subject = `${documents} ${vocabulary} ${k}`;
  const wanted = weightingsFor.value === subject;
  const reply = useReply("evaluation.weightings", wanted ? asked : null, {
    long: true,
    annotated: true,
  });
  function start() {
    weightingsFor.value = subject;
  }
  return (
    <Card
      title="Which weighting?"
      note={`The usual ways to weigh words, each with an SVD of its own at k = ${whole(k)}. The test for luck allows for several being tried.`}
      actions={!wanted && <Button onClick={start}>Compare weightings</Button>}
    >
      <Await reply={reply}>
        {(trials) => (
          <>
            <Best trials={trials} what="weighting" />
            <DataTable title="Weightings" columns={COLUMNS} rows={withBaseline(trials)} />
          </>
        )}
      </Await>
    </Card>
  );
}
