import { draft, hasSources } from "../documents/draft.js";
import { SampleIntro } from "../documents/SampleIntro.jsx";
import { SubsetBanner } from "../documents/SubsetBanner.jsx";
import { phase } from "../state/jobs.js";
import { model } from "../state/model.js";
import { go, TABS, tab } from "../state/view.js";
import { Button } from "../ui/Button.jsx";
import { jumpTo } from "../ui/focus.js";
import { capitalised } from "../ui/format.js";
import { Guard } from "../ui/Guard.jsx";
import { lazy } from "../ui/lazy.jsx";
import { Empty, Loading } from "../ui/states.jsx";
import { QueryBox } from "../views/search/QueryBox.jsx";
import { SearchView } from "../views/search/SearchView.jsx";
import { ModelLine, ModelNotices } from "./ModelLine.jsx";

/** @type {Record<string, import("preact").FunctionComponent>} */
const VIEWS = {
  search: SearchView,
  weights: lazy(async () => (await import("../views/weights/WeightsView.jsx")).WeightsView),
  terms: lazy(async () => (await import("../views/terms/TermsView.jsx")).TermsView),
  topics: lazy(async () => (await import("../views/topics/TopicsView.jsx")).TopicsView),
  clusters: lazy(async () => (await import("../views/clusters/ClustersView.jsx")).ClustersView),
  map: lazy(async () => (await import("../views/map/MapView.jsx")).MapView),
  tune: lazy(async () => (await import("../views/tune/TuneView.jsx")).TuneView),
};

export function Main() {
  const View = VIEWS[tab.value];
  return (
    <main class="main">
      <div class="main-top">
        <QueryBox />
        <div class="tab-row row spread">
          <Tabs />
          <div class="row spread">
            <ModelLine />
            <div class="to-documents">
              <Button small icon="down" onClick={toDocuments}>
                Your text
              </Button>
            </div>
          </div>
        </div>
      </div>
      <div
        key={tab.value}
        id="view"
        class="view stack"
        role="tabpanel"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the panel scrolls, so the keyboard must reach it
        tabIndex={0}
        aria-labelledby={`tab-${tab.value}`}
      >
        <h2 class="visually-hidden">{capitalised(tab.value)} view</h2>
        <SampleIntro />
        <SubsetBanner />
        <ModelNotices />
        <Guard>
          {model.value ? (
            <View />
          ) : (
            <div class="no-model">
              <NoModel />
            </div>
          )}
        </Guard>
      </div>
    </main>
  );
}

const toDocuments = () => jumpTo(document.getElementById("side"));

const NoModel = () =>
  phase.value === "starting" || phase.value === "working" ? (
    <Loading />
  ) : (
    <Empty title="Nothing to show yet" icon="file">
      {hasSources(draft.value)
        ? "Press Analyse to find the patterns in your documents."
        : "Paste text or add files, then press Analyse."}
    </Empty>
  );

function Tabs() {
  /** @param {KeyboardEvent} event */
  function move(event) {
    const at = TABS.indexOf(tab.value);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    go({ tab: TABS.at(to % TABS.length) });
    document.getElementById(`tab-${tab.value}`)?.focus();
  }
  return (
    <div class="tabs" role="tablist" aria-label="Views" onKeyDown={move}>
      {TABS.map((name) => (
        <button
          key={name}
          id={`tab-${name}`}
          type="button"
          role="tab"
          aria-selected={name === tab.value}
          aria-controls="view"
          tabIndex={name === tab.value ? 0 : -1}
          onClick={() => go({ tab: name })}
        >
          {capitalised(name)}
        </button>
      ))}
    </div>
  );
}
