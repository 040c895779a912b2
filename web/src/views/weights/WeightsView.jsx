import { useState } from "preact/hooks";
import { model } from "../../state/model.js";
import { subView } from "../../state/view.js";
import { Segmented } from "../../ui/Segmented.jsx";
import { useReply } from "../../ui/useReply.js";
import { Grids } from "./Grids.jsx";
import { STEPS } from "./steps.jsx";
import "./cells.css";
import "./matrix.css";
import "./weights.css";

const chosenStep = subView(
  "weights",
  STEPS.map(({ value }) => value),
  "ak",
);

export function WeightsView() {
  const summary = model.value;
  const step = STEPS.find(({ value }) => value === chosenStep.value) ?? STEPS[0];
  if (!summary) return null;
  return (
    <div class="weights stack">
      <Segmented label="Matrix" choices={STEPS} value={step.value} onChange={chosenStep.open} />
      <p class="weights-note muted">{step.note(summary)}</p>
      {step.value === "a" && <Formulas />}
      <FilteredGrids key={`${summary.terms} ${summary.documents}`} step={step} />
    </div>
  );
}

/** @param {{step: import("./steps.jsx").Step}} props */
function FilteredGrids({ step }) {
  const [filters] = useState(() => new Map());
  return <Grids key={step.value} step={step} filters={filters} />;
}

const PARTS = { local: "Local weight", global: "Global weight", normalize: "Normalised" };

function Formulas() {
  const { data } = useReply("tables.formulas", {});
  return (
    <dl class="formulas">
      {Object.entries(PARTS).map(([part, title]) => (
        <div key={part}>
          <dt>
            {title}: {data?.[part][0]}
          </dt>
          <dd>{data?.[part][1] ?? "…"}</dd>
        </div>
      ))}
    </dl>
  );
}
