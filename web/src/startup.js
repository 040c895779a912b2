// What the page opens on: a finished example, drawn at once and made live when Python is up.
import { batch } from "@preact/signals";
import { loadSample, markFitted } from "./documents/draft.js";
import { snapshots, start } from "./engine/engine.js";
import { fetchOwn, site } from "./site.js";
import { adopt } from "./state/model.js";
import { recorded, recordedReply } from "./state/recorded.js";
import { schema } from "./state/settings.js";
import { followHistory, show } from "./state/view.js";

/** Resolves when the first screen can be drawn, well before Python is up. */
export async function open() {
  const [example] = site.samples;
  const shown = Promise.all([
    fetchOwn(site.opening.replies).then((response) => response.json()),
    loadSample(example),
  ]);
  snapshots.arriving = shown.then(async () => {
    snapshots.latest.value = { file: await (await fetchOwn(site.opening.model)).blob() };
  });
  start();
  const [replies] = await shown;
  batch(() => {
    recorded.value = replies.calls;
    schema.value = recordedReply("model.schema", {});
    adopt(replies.model);
    markFitted();
    show({ tab: example.tab, query: example.query });
    followHistory();
  });
}
