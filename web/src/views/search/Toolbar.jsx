import { useState } from "preact/hooks";
import { OptionField } from "../../settings/OptionField.jsx";
import { isChanged, resetOptions, schema, setOption, settings } from "../../state/settings.js";
import { Button } from "../../ui/Button.jsx";
import { Card } from "../../ui/Card.jsx";
import { Menu } from "../../ui/Menu.jsx";
import { Segmented } from "../../ui/Segmented.jsx";
import { useDialog } from "../../ui/useDialog.jsx";
import { saveResults } from "./saving.js";

const loadPast = async () => (await import("./PastQueries.jsx")).PastQueries;
const loadTips = async () => (await import("./Start.jsx")).TipsDialog;

/** @type {Record<string, string>} */
const RANKS = { hybrid: "Hybrid", cosine: "Cosine", sum: "Sum", keyword: "Keyword" };
const HYBRID_ONLY = ["latent_share", "expansion"];

/**
 * @param {object} props
 * @param {boolean} props.comparing
 * @param {(comparing: boolean) => unknown} props.onCompare
 * @param {boolean} props.savable
 * @param {import("preact").ComponentChildren} props.children
 */
export function Toolbar({ comparing, onCompare, savable, children }) {
  const [tuning, setTuning] = useState(false);
  const [past, openPast] = useDialog(loadPast);
  const [tips, openTips] = useDialog(loadTips);
  const { rank } = settings.value;
  const declared = schema.value.options.filter(({ stage }) => stage === "search");
  const meanings = declared.find(({ name }) => name === "rank")?.kind.choices ?? {};
  const options = declared.filter(
    ({ name }) => name !== "rank" && (rank === "hybrid" || !HYBRID_ONLY.includes(name)),
  );
  const changed = options.map(({ name }) => name).filter(isChanged);

  /** Each ranking has its own scale, so a threshold does not carry over. @param {string} value */
  function choose(value) {
    onCompare(value === "both");
    if (value === "both" || value === rank) return;
    setOption("rank", value);
    resetOptions(["min_score"]);
  }

  return (
    <>
      <div class="search-toolbar row wrap">
        <p class="search-count grow" role="status">
          {children}
        </p>
        <Segmented
          label="Ranking"
          value={comparing ? "both" : rank}
          onChange={choose}
          choices={[
            ...Object.keys(meanings).map((value) => ({
              value,
              label: RANKS[value],
              title: meanings[value],
            })),
            { value: "both", label: "Compare", title: "Keyword and LSI rankings side by side" },
          ]}
        />
        <div class="search-tools row tight">
          <Button look="quiet" small pressed={tuning} onClick={() => setTuning(!tuning)}>
            Options {changed.length > 0 && <span class="badge">{changed.length}</span>}
          </Button>
          <Menu
            label="More ways to search"
            icon="more"
            items={[
              { label: "Phrases and filters", note: "What you can type", run: () => openTips({}) },
              {
                label: "Past queries",
                note: "See which earlier searches resemble yours",
                run: () => openPast({}),
              },
              savable && { label: "Save results as CSV", note: "The best 1,000", run: saveResults },
            ]}
          />
        </div>
      </div>
      {tuning && (
        <Card
          title="Search options"
          note="They take effect at once."
          actions={
            <Button small disabled={!changed.length} onClick={() => resetOptions(changed)}>
              Reset
            </Button>
          }
        >
          <div class="search-options">
            {options.map((option) => (
              <OptionField
                key={option.name}
                option={option}
                value={settings.value[option.name]}
                onChange={(value) => setOption(option.name, value)}
              />
            ))}
          </div>
        </Card>
      )}
      {past}
      {tips}
    </>
  );
}
