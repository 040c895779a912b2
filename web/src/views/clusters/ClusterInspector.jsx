import { useState } from "preact/hooks";
import { Card } from "../../ui/Card.jsx";
import { category } from "../../ui/colours.js";
import { DataTable } from "../../ui/DataTable.jsx";
import { counted, decimal, percent } from "../../ui/format.js";
import { DocumentList } from "../../ui/lists.jsx";
import { ShowMore } from "../../ui/paging.jsx";
import { Swatch } from "../../ui/Swatch.jsx";
import { Await } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { ClusterActions } from "./ClusterActions.jsx";
import "./clusters.css";

/** @type {import("../../ui/DataTable.jsx").Column[]} */
const COLUMNS = [
  { key: "term", label: "Term", type: "term" },
  { key: "inside", label: "Here", type: "decimal", render: (row) => percent(row.inside) },
  { key: "outside", label: "Elsewhere", type: "decimal", render: (row) => percent(row.outside) },
];

/** @param {{number: number}} props */
export function ClusterInspector({ number }) {
  const [shown, setShown] = useState(10);
  const reply = useReply(
    "clusters.one",
    { number, documents: shown },
    { long: true, annotated: true },
  );
  return (
    <Await reply={reply}>
      {(cluster) => (
        <>
          <div>
            <h3 class="inspector-title" dir="auto">
              <Swatch colour={category(number - 1)} /> {cluster.label}
            </h3>
            <p class="help">
              Cluster {number} · {counted(cluster.size, "document")}
            </p>
          </div>
          <ClusterActions cluster={cluster} signature={cluster.signature} />
          <Card
            title="What sets it apart"
            note="The share of documents that use each term, in this cluster and in the rest."
          >
            <DataTable
              title={`Terms of cluster ${number}`}
              columns={COLUMNS}
              rows={cluster.evidence}
            />
            {cluster.phrases.length > 0 && (
              <p class="cluster-phrases" dir="auto">
                <span class="muted">Phrases:</span> {cluster.phrases.join(" · ")}
              </p>
            )}
          </Card>
          <Card
            title="Most typical first"
            note={`By cosine with the cluster's centre. The mean, ${decimal(cluster.cohesion)}, is its cohesion.`}
          >
            <DocumentList rows={cluster.typical} />
            <ShowMore
              left={cluster.size - cluster.typical.length}
              onClick={() => setShown(shown + 50)}
            />
          </Card>
        </>
      )}
    </Await>
  );
}
