import { useRef, useState } from "preact/hooks";
import { model } from "../../state/model.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { jumpTo } from "../../ui/focus.js";
import { counted, whole } from "../../ui/format.js";
import { Await, Callout, Failure, Loading, Notices } from "../../ui/states.jsx";
import { ImageMenu, TableToggle } from "../../ui/tools.jsx";
import { Controls } from "./Controls.jsx";
import { Legend } from "./Legend.jsx";
import { Plot } from "./Plot.jsx";
import { saveMap } from "./saving.jsx";
import { picked, shown } from "./state.js";
import { PickedList, Twin } from "./Tables.jsx";
import { useMap } from "./useMap.js";
import "./map.css";

export function MapView() {
  const { scene, work, error, retry, colouring, colours, colourReply, queryError, query, located } =
    useMap();
  const [asTable, setAsTable] = useState(false);
  const latest = useRef(/** @type {import("./Overlay.jsx").Drawing | null} */ (null));
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  const contents = scene && { scene, colours, query, located };
  const choice = picked.value;

  const actions = (
    <>
      {scene && !asTable && (
        <ImageMenu
          title="Map"
          onSave={(format) => latest.current && saveMap(latest.current, format)}
        />
      )}
      <TableToggle title="Map" pressed={asTable} onChange={setAsTable} />
    </>
  );

  return (
    <div class="map-view stack">
      <Card title={titleOf(scene)} actions={actions}>
        <Controls axes={scene?.dimensions} colouring={colouring} />
        <Failure error={error} retry={retry} />
        {!error && !contents && <Loading />}
        {contents && asTable && (scene.stage ? <Loading /> : <Twin contents={contents} />)}
        {contents && !asTable && (
          <Plot contents={contents} latest={latest}>
            <div class="map-corner">
              {work && (
                <div>
                  <div role="status">{work.stage}…</div>
                  <progress aria-label={work.stage} value={work.done} />
                </div>
              )}
              {choice && (
                <Button small icon="down" onClick={() => jumpTo(list.current)}>
                  List the {counted(choice.rows.length, choice.words ? "term" : "document")}
                </Button>
              )}
            </div>
          </Plot>
        )}
        {scene && <Await reply={colourReply} />}
        {scene && colours && colours.legend.length > 1 && shown.value !== "terms" && (
          <Legend colours={colours} />
        )}
        {contents && <p class="help">{captionOf(contents)}</p>}
        {queryError && <Callout>{queryError.message}</Callout>}
        <Notices notices={scene?.notices} />
      </Card>
      <div ref={list} tabIndex={-1}>
        {choice && <PickedList choice={choice} colours={colours} />}
      </div>
    </div>
  );
}

/** @param {import("./state.js").Scene | undefined} scene */
function titleOf(scene) {
  if (!scene) return "Documents and terms";
  const numbers = new Intl.ListFormat("en-GB").format(scene.dimensions.map(String));
  if (!numbers) return "Similar documents lie together";
  return `On ${scene.dimensions.length > 1 ? "dimensions" : "dimension"} ${numbers}`;
}

/** How to read what is on show. @param {import("./useDrawing.js").Contents} contents */
function captionOf({ scene, query }) {
  const { k = 0, switched_off = [], terms = 0 } = model.value ?? {};
  const { dimensions, words, term_scale, few, stage } = scene;
  const others = k - switched_off.length - dimensions.length;
  const onAxes = dimensions.length > 0;
  const withTerms = shown.value !== "documents";
  return [
    onAxes
      ? "Things that point the same way from the origin are alike."
      : "Each document is drawn near those most like it in all the dimensions, and each term among the documents it is most like. Gaps between groups, and their sizes, mean little.",
    onAxes && others > 0 && `Scores also use ${counted(others, "dimension")} not shown here.`,
    onAxes &&
      !dimensions.includes(1) &&
      "Dimension 1 is left out: it mostly reflects how common words are.",
    dimensions.length === 3 && "Drag to turn.",
    shown.value === "both" &&
      term_scale !== 1 &&
      `Terms are drawn at ${term_scale} times their length.`,
    withTerms &&
      !stage &&
      words.length < terms &&
      `The ${whole(words.length)} most prominent terms are placed.`,
    withTerms && !few && "Zoom in for more labels.",
    query?.at && `The diamond is the query${few ? "" : ", and its best results are ringed"}.`,
    query?.at && query.scale !== 1 && `It is drawn at ${query.scale} times its length.`,
    query && !query.at && "The query has no place: none of its words has weight in the dimensions.",
  ]
    .filter(Boolean)
    .join(" ");
}
