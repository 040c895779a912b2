import { signal } from "@preact/signals";
import { Card } from "../../ui/Card.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { decimal, whole } from "../../ui/format.js";
import { HeatTable } from "../../ui/HeatTable.jsx";
import { Chips } from "../../ui/lists.jsx";
import { Score } from "../../ui/Score.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { Await, Empty, Notices } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { TextBox } from "./parts.jsx";

/** @typedef {{first: number, second: number, score: number | null, first_text: string, second_text: string}} Pair */

const MOST_LISTED = 5000;
const LARGEST_GRID = 12;
const WAYS = [
  { value: "one", label: "One to many", first: "One text", others: "Others, one on each line" },
  { value: "all", label: "All pairs", first: null, others: "Texts, one on each line" },
  {
    value: "sentences",
    label: "Sentence to sentence",
    first: "A text",
    others: "A second text, to match its sentences against (optional)",
  },
];

const how = signal("one");
const first = signal("");
const others = signal("");

/** Examples from the corpus stand in until something is typed. @param {string[]} texts */
function example([lead, ...rest]) {
  if (how.value === "all") return { first: "", others: [lead, ...rest].join("\n") };
  if (how.value === "one") return { first: lead, others: rest.join("\n") };
  return { first: [lead, ...rest.slice(0, 3)].join("\n"), others: "" };
}

export function Compare() {
  const way = WAYS.find(({ value }) => value === how.value) ?? WAYS[0];
  const examples = useReply("research.example_texts", {});
  const untouched = !(way.first && first.value.trim()) && !others.value.trim();
  const shown = untouched ? examples.data && example(examples.data) : null;
  const texts = untouched ? shown : { first: first.value, others: others.value };
  const reply = useReply(
    "research.compare",
    texts ? { how: how.value, ...texts, top: MOST_LISTED } : null,
  );
  return (
    <>
      <Card
        title="Compare texts"
        note="Any texts, placed in the fitted space. Two can be close without sharing a word."
      >
        <Segmented
          label="What to compare"
          choices={WAYS}
          value={how.value}
          onChange={(value) => {
            how.value = value;
          }}
        />
        <div class="columns">
          {way.first && (
            <TextBox label={way.first} bound={first} rows={6} placeholder={shown?.first} />
          )}
          <TextBox label={way.others} bound={others} rows={6} placeholder={shown?.others} />
        </div>
      </Card>
      <Await reply={reply}>
        {({ results, mean, notices }) => (
          <Card
            title={untouched ? "An example, from your documents" : "Result"}
            note={summary(results.length, mean, Boolean(texts?.others.trim()))}
          >
            {how.value === "all" && <Grid pairs={results} />}
            {results.length ? (
              <DataTable title="Compared texts" columns={columns()} rows={results} />
            ) : (
              <Empty title="Nothing to compare" />
            )}
            <Notices notices={notices} />
          </Card>
        )}
      </Await>
    </>
  );
}

/** @param {number} count @param {number | null} mean @param {boolean} hasOthers */
function summary(count, mean, hasOthers) {
  const average = `Mean cosine ${decimal(mean)}.`;
  if (how.value !== "sentences")
    return count < MOST_LISTED
      ? `Closest first. ${average}`
      : `The closest ${whole(MOST_LISTED)} pairs. ${average}`;
  return hasOthers
    ? `Each sentence with the closest of the second text. ${average}`
    : `Each sentence with the next: a low cosine marks a change of subject. ${average}`;
}

/** @param {"first" | "second"} side @param {string} label */
const textColumn = (side, label) => ({
  key: `${side}_text`,
  label,
  render: (/** @type {Pair} */ pair) => (
    <div class="compared-text" dir="auto">
      <span class="badge">{pair[side]}</span> {pair[`${side}_text`]}
    </div>
  ),
});

/** @returns {import("../../ui/DataTable.jsx").Column[]} */
const columns = () => [
  {
    key: "score",
    label: "Cosine",
    type: "score",
    render: ({ score }) => (score === null ? "–" : <Score value={score} />),
  },
  ...(how.value === "one"
    ? [textColumn("second", "Text")]
    : [textColumn("first", "First"), textColumn("second", "Second")]),
  {
    key: "shared",
    label: "Shared terms",
    render: ({ shared }) => (
      <div class="compared-terms">
        {shared.length ? <Chips terms={shared} /> : <span class="muted">none</span>}
      </div>
    ),
  },
];

/** Every pair at a glance, while they are few. @param {{pairs: Pair[]}} props */
function Grid({ pairs }) {
  const numbers = [...new Set(pairs.flatMap((pair) => [pair.first, pair.second]))];
  if (numbers.length < 3 || numbers.length > LARGEST_GRID || numbers.includes(0)) return null;
  numbers.sort((a, b) => a - b);
  /** @param {number} row @param {number} column */
  function score(row, column) {
    const [low, high] = row < column ? [row, column] : [column, row];
    return pairs.find((pair) => pair.first === low && pair.second === high)?.score ?? null;
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <div class="table-scroll" tabIndex={0}>
      <HeatTable
        caption={<span class="visually-hidden">The cosine of each pair of texts</span>}
        rows={numbers}
        columns={numbers}
        values={numbers.map((row) => numbers.map((column) => score(row, column)))}
        extent={1}
      />
    </div>
  );
}
