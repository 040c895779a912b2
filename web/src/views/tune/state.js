// What the Tune tab's parts share, and keep while another tab is open.

import { useEffect, useState } from "preact/hooks";
import { fitted } from "../../documents/draft.js";
import { fetchOwn, sampleCalled } from "../../site.js";
import { complain } from "../../state/toasts.js";
import { subView } from "../../state/view.js";
import { perCorpus } from "../../ui/perCorpus.js";

/** @typedef {{queries: string, qrels: string} | null} SampleFiles */

/** Empty until the user chooses. */
export const tool = subView("tune", ["", "quality", "judge", "advice", "vocabulary"]);

/** The query whose results are being judged. */
export const judging = perCorpus("");

/** The judgments that come with the fitted sample: undefined while they load. */
export function useSample() {
  const entry = sampleCalled(fitted.value?.sample?.id);
  const [loaded, setLoaded] = useState(/** @type {{id?: string, files?: SampleFiles}} */ ({}));
  useEffect(() => {
    if (!entry?.queries || !entry.qrels) return;
    Promise.all([entry.queries, entry.qrels].map(async (path) => (await fetchOwn(path)).text()))
      .then(([queries, qrels]) => ({ queries, qrels }), complain)
      .then((files) => setLoaded({ id: entry.id, files: files ?? null }));
  }, [entry]);
  if (!entry?.queries) return null;
  return loaded.id === entry.id ? loaded.files : undefined;
}
