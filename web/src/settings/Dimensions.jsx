// The live k: a number, a slider, and the singular values that it cuts.
import { useState } from "preact/hooks";
import { failure } from "../state/jobs.js";
import { model } from "../state/model.js";
import { setK, settings } from "../state/settings.js";
import { Button } from "../ui/Button.jsx";
import { Figure } from "../ui/Figure.jsx";
import { percent, whole } from "../ui/format.js";
import { optionId } from "./reveal.js";
import { Spectrum } from "./Spectrum.jsx";

/** @type {import("../ui/DataTable.jsx").Column[]} */
const COLUMNS = [
  { key: "number", label: "k", type: "whole" },
  { key: "value", label: "Singular value", type: "decimal" },
  { key: "share", label: "Share", type: "decimal" },
];

/** @param {{option: import("../state/settings.js").Declaration}} props */
export function Dimensions({ option }) {
  const fitted = model.value;
  const asked = settings.value.k;
  // While the field is being edited, an emptied one must not fill up with the automatic k.
  const [editing, setEditing] = useState(false);
  const id = optionId(option.name);
  return (
    <div class="field dimensions">
      <div class="row">
        <label class="grow" for={id}>
          {option.label}
        </label>
        <Button
          look="quiet"
          small
          label="Auto: choose k from the documents"
          pressed={asked === null}
          onClick={() => setK(asked === null ? (fitted?.k ?? 2) : null)}
        >
          Auto
        </Button>
        <input
          id={id}
          type="number"
          min={1}
          aria-describedby={`${id}-help`}
          aria-invalid={failure.value?.option === "k" || undefined}
          value={asked ?? (editing ? "" : (fitted?.k ?? ""))}
          onInput={({ currentTarget: { value } }) => {
            setEditing(true);
            setK(value === "" ? null : Number(value));
          }}
          onBlur={() => setEditing(false)}
        />
      </div>
      <p class="help" id={`${id}-help`}>
        {option.help}
      </p>
      {fitted && <Slider fitted={fitted} asked={asked ?? fitted.k} />}
    </div>
  );
}

/** @param {{fitted: import("../state/model.js").Summary, asked: number}} props */
function Slider({ fitted, asked }) {
  const { singular_values: values, shares, complete, switched_off: off } = fitted;
  const k = Math.max(1, Math.min(asked, values.length));
  const rows = () => values.map((value, at) => ({ number: at + 1, value, share: shares[at] }));
  return (
    <>
      <Figure
        title="Singular values"
        note="Each bar is the strength of one pattern."
        actions={<span class="kept">{percent(fitted.kept)} kept</span>}
        columns={COLUMNS}
        rows={rows}
      >
        <Spectrum values={values} k={k} off={off} />
      </Figure>
      <input
        type="range"
        aria-label="Slide to change k"
        min={1}
        max={values.length}
        value={k}
        disabled={values.length === 1}
        onInput={({ currentTarget }) => setK(currentTarget.valueAsNumber)}
      />
      <div class="row spread help">
        <span>1</span>
        <span>
          {complete
            ? `${whole(values.length)}, the rank`
            : `${whole(values.length)} computed; for more, type k and analyse`}
        </span>
      </div>
    </>
  );
}
