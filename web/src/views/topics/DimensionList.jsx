import { useState } from "preact/hooks";
import { call } from "../../engine/engine.js";
import { model } from "../../state/model.js";
import { complain } from "../../state/toasts.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { downloadCsv } from "../../ui/download.js";
import { counted, percent } from "../../ui/format.js";
import { DimensionLink } from "../../ui/links.jsx";
import { Chips, Examples } from "../../ui/lists.jsx";
import { ShowMore } from "../../ui/paging.jsx";
import { Score } from "../../ui/Score.jsx";
import { Await, Callout } from "../../ui/states.jsx";
import { CsvButton } from "../../ui/tools.jsx";
import { useReply } from "../../ui/useReply.js";
import { DimensionSwitch, switchOff } from "./parts.jsx";

/** @typedef {import("./parts.jsx").Dimension} Dimension */
/** @typedef {import("./parts.jsx").Pole} Pole */

const FIRST_SHOWN = 12;

/** @param {Pole} pole */
const words = (pole) => pole.terms.map(({ term }) => term);

/** @param {number} count */
async function save(count) {
  /** @type {Dimension[]} */
  const all = await call("topics.dimensions", { count });
  const header = ["Dimension", "Strength", "Share", "Positive pole", "Negative pole"];
  const rows = all.map((d) => [
    d.number,
    d.strength,
    d.share,
    words(d.positive),
    words(d.negative),
  ]);
  await downloadCsv("Dimensions", header, rows);
}

export function DimensionList() {
  const [count, setCount] = useState(FIRST_SHOWN);
  const reply = useReply("topics.dimensions", { count });
  const { k = 0, switched_off: off = [] } = model.value ?? {};
  return (
    <Card
      title={counted(k, "dimension")}
      note="The patterns that the analysis found, strongest first. Each sets the words and documents at one pole (+) against those at the other (−); the first mostly gathers what is common. The bar is its strength, beside its share of the matrix. Untick one, and search and the other views do without it."
      actions={<CsvButton title="the dimensions" onClick={() => save(k).catch(complain)} />}
    >
      <Await reply={reply}>
        {(/** @type {Dimension[]} */ dimensions) => (
          <>
            <ol class="plain-list dimension-list">
              {dimensions.map((dimension) => (
                <Row
                  key={dimension.number}
                  dimension={dimension}
                  on={!off.includes(dimension.number)}
                  strongest={dimensions[0].strength}
                />
              ))}
            </ol>
            <ShowMore left={k - count} onClick={() => setCount(2 * count)} />
          </>
        )}
      </Await>
      {off.length > 0 && (
        <Callout
          action={
            <Button small onClick={() => switchOff(() => [])}>
              Use all again
            </Button>
          }
        >
          <div class="row wrap">
            Switched off:
            {off.map((number) => (
              <DimensionLink key={number} number={number} />
            ))}
          </div>
        </Callout>
      )}
    </Card>
  );
}

/** @param {{dimension: Dimension, on: boolean, strongest: number}} props */
const Row = ({ dimension: { number, strength, share, positive, negative }, on, strongest }) => (
  <li class={on ? undefined : "off"}>
    <div class="dimension-facts">
      <strong>
        <DimensionLink number={number} />
      </strong>
      <DimensionSwitch number={number} />
      <span title="Strength: the singular value">
        <Score value={strength} extent={strongest} />
      </span>
      <span class="help number" title="Share of the matrix">
        {percent(share)}
      </span>
    </div>
    <PoleSummary pole={positive} sign="positive" />
    <PoleSummary pole={negative} sign="negative" />
  </li>
);

/** @param {{pole: Pole, sign: "positive" | "negative"}} props */
const PoleSummary = ({ pole, sign }) => (
  <div class={`pole ${sign}`}>
    <span class="pole-sign" role="img" aria-label={`The ${sign} pole`}>
      {sign === "positive" ? "+" : "−"}
    </span>
    <div class="grow">
      {pole.terms.length ? (
        <Chips terms={words(pole)} />
      ) : (
        <p class="help">Nothing at this pole.</p>
      )}
      <Examples rows={pole.documents.slice(0, 1)} />
    </div>
  </div>
);
