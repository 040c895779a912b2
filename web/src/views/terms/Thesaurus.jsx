import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { call } from "../../engine/engine.js";
import { complain } from "../../state/toasts.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { download } from "../../ui/download.js";
import { decimal, whole } from "../../ui/format.js";
import { SelectLink, TermLink } from "../../ui/links.jsx";
import { Await, Empty, Working } from "../../ui/states.jsx";
import { useReply } from "../../ui/useReply.js";
import { NOT_SYNONYMS, orderWords, Support } from "./parts.jsx";
import { minDocuments } from "./state.js";

/** @typedef {{term: string, documents: number, neighbours: string[], scores: number[], orders: number[]}} Entry */

const SIZE = 25;
const containing = signal("");
const saving = signal(false);

async function save() {
  saving.value = true;
  await call("research.thesaurus_csv", { min_documents: minDocuments.value }, { long: true })
    .then(({ data }) => download(new Blob([data], { type: "text/csv" }), "thesaurus.csv"))
    .catch(complain);
  saving.value = false;
}

export function Thesaurus() {
  const [page, setPage] = useState(0);
  const reply = useReply("research.thesaurus_page", {
    containing: containing.value,
    page,
    size: SIZE,
    min_documents: minDocuments.value,
  });
  return (
    <Card
      title="Thesaurus"
      note={`Every term, commonest first. ${NOT_SYNONYMS} An amber one never shares a document with its term. Click one to see why it is close.`}
      actions={
        <Button small icon="download" disabled={saving.value} onClick={save}>
          Save all as CSV
        </Button>
      }
    >
      {saving.value && <Working label="Finding each term's neighbours" cancellable />}
      <div class="row wrap spread">
        <input
          type="text"
          class="term-input"
          aria-label="Filter the thesaurus"
          placeholder="Filter the terms"
          autocapitalize="off"
          spellcheck={false}
          value={containing.value}
          onInput={({ currentTarget }) => {
            containing.value = currentTarget.value;
            setPage(0);
          }}
        />
        {reply.data?.total > 0 && <Pager {...reply.data} onPage={setPage} />}
      </div>
      <Support used={reply.data?.min_documents} />
      <Await reply={reply}>
        {({ entries }) =>
          entries.length ? (
            <table class="data-table thesaurus">
              <caption class="visually-hidden">Each term and its neighbours</caption>
              <thead>
                <tr>
                  <th scope="col">Term</th>
                  <th scope="col" class="number">
                    Docs
                  </th>
                  <th scope="col">Neighbours and cosines</th>
                </tr>
              </thead>
              <tbody>{entries.map(entryRow)}</tbody>
            </table>
          ) : (
            <Empty title={`No term contains “${containing.value.trim()}”`} />
          )
        }
      </Await>
    </Card>
  );
}

/** @param {Entry} entry */
const entryRow = ({ term, documents, neighbours, scores, orders }) => (
  <tr key={term}>
    <td>
      <TermLink term={term} />
    </td>
    <td class="number">{whole(documents)}</td>
    <td>
      <div class="row wrap tight">
        {neighbours.map((second, index) => (
          <span key={second} class={orders[index] === 1 ? undefined : "latent-chips"}>
            <SelectLink to={{ kind: "pair", first: term, second }} chip>
              {second}
              <small class="number">{decimal(scores[index])}</small>
              {orders[index] !== 1 && <small>{orderWords(orders[index])[0]}</small>}
            </SelectLink>
          </span>
        ))}
        {!neighbours.length && <span class="muted">None in the dimensions in use</span>}
      </div>
    </td>
  </tr>
);

/** @param {{page: number, total: number, onPage: (page: number) => void}} props */
const Pager = ({ page, total, onPage }) => (
  <div class="row tight">
    <span class="help number" role="status">
      {whole(page * SIZE + 1)}–{whole(Math.min(total, (page + 1) * SIZE))} of {whole(total)}
    </span>
    <Button
      small
      icon="back"
      label="Previous entries"
      disabled={page === 0}
      onClick={() => onPage(page - 1)}
    />
    <Button
      small
      icon="forward"
      label="Next entries"
      disabled={(page + 1) * SIZE >= total}
      onClick={() => onPage(page + 1)}
    />
  </div>
);
