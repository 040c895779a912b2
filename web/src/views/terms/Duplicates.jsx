import { signal } from "@preact/signals";
import { Card } from "../../ui/Card.jsx";
import { DataTable } from "../../ui/DataTable.jsx";
import { counted, percent } from "../../ui/format.js";
import { Segmented } from "../../ui/Segmented.jsx";
import { Await, Empty } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { RemoveCopies } from "./RemoveCopies.jsx";

const threshold = signal("0.8");
const CHOICES = ["0.5", "0.6", "0.7", "0.8", "0.9", "1"].map((value) => ({
  value,
  label: percent(Number(value), 0),
}));

/** @type {import("../../ui/DataTable.jsx").Column[]} */
const COLUMNS = [
  { key: "id", label: "Copy", type: "document" },
  { key: "original", label: "Repeats", type: "document" },
  { key: "score", label: "Words in common", type: "score" },
  {
    key: "identical",
    label: "Identical",
    render: ({ identical }) => (identical ? <span class="badge">identical</span> : null),
  },
  {
    key: "label",
    label: "Starts with",
    render: ({ label }) => <div class="compared-text">{label}</div>,
  },
];

export function Duplicates() {
  const reply = useReply("research.copies", { threshold: Number(threshold.value) }, { long: true });
  return (
    <Card
      title="Near-duplicates"
      note="Documents that repeat an earlier one. They are judged by the words they share, apart from stop words, so two different texts on one subject do not count."
    >
      <div class="row wrap">
        <span class="help">Words in common, at least</span>
        <Segmented
          label="Words in common, at least"
          choices={CHOICES}
          value={threshold.value}
          onChange={(value) => {
            threshold.value = value;
          }}
        />
      </div>
      <Await reply={reply}>
        {({ results, originals, threshold: used }) =>
          results.length ? (
            <>
              <div class="row wrap spread">
                <p>
                  <strong>{counted(results.length, "copy", "copies")}</strong> of{" "}
                  {counted(originals, "document")}, the most repeated first.
                </p>
                {!reply.loading && (
                  <RemoveCopies ids={results.map((/** @type {{id: string}} */ { id }) => id)} />
                )}
              </div>
              <div class="copies">
                <DataTable title="Near-duplicates" columns={COLUMNS} rows={results} />
              </div>
            </>
          ) : (
            <Empty title="No duplicates" icon="check">
              No document shares {percent(used, 0)} of its words with another.
            </Empty>
          )
        }
      </Await>
    </Card>
  );
}
