import { signal } from "@preact/signals";
import { call } from "../../engine/engine.js";
import { Card } from "../../ui/Card.jsx";
import { saveCsv } from "../../ui/download.js";
import { decimal, whole } from "../../ui/format.js";
import { SelectLink, TermLink } from "../../ui/links.jsx";
import { Pager } from "../../ui/paging.jsx";
import { perCorpus } from "../../ui/perCorpus.js";
import { Await, Empty, Working } from "../../ui/states.jsx";
import { CsvButton } from "../../ui/tools.jsx";
import { useReply } from "../../ui/useReply.js";
import { NOT_SYNONYMS, orderWords, Support } from "./parts.jsx";
import { minDocuments } from "./state.js";

/** @typedef {{term: string, documents: number, neighbours: string[], scores: number[], orders: number[]}} Entry */

const SIZE = 25;
const containing = perCorpus("");
const page = perCorpus(0);
const saving = signal(false);

async function save() {
  saving.value = true;
  const parameters = { min_documents: minDocuments.value };
  await saveCsv("Thesaurus", call("research.thesaurus_csv", parameters, { long: true }));
  saving.value = false;
}

export function Thesaurus() {
  const reply = useReply("research.thesaurus_page", {
    containing: containing.value,
    page: page.value,
    size: SIZE,
    min_documents: minDocuments.value,
  });
  return (
    <Card
      title="Thesaurus"
      note={`Every term, commonest first. ${NOT_SYNONYMS} An amber one is close though it never shares a document with its term. Click any to see why.`}
      actions={<CsvButton title="the whole thesaurus" disabled={saving.value} onClick={save} />}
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
            page.value = 0;
          }}
        />
        {reply.data?.total > 0 && (
          <Pager
            start={reply.data.page * SIZE}
            size={SIZE}
            total={reply.data.total}
            onStart={(start) => {
              page.value = start / SIZE;
            }}
          />
        )}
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
          <span
            key={second}
            class={orders[index] !== 1 && scores[index] > 0 ? "latent-chips" : undefined}
          >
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
