import { model } from "../state/model.js";
import { isChanged, resetOptions, schema, setOption, settings } from "../state/settings.js";
import { Button } from "../ui/Button.jsx";
import { capitalised } from "../ui/format.js";
import { Dimensions } from "./Dimensions.jsx";
import { OptionField } from "./OptionField.jsx";
import "./settings.css";

/** @typedef {import("../state/settings.js").Declaration} Declaration */

const GROUPS = [
  { title: "Which words count", stages: ["terms"] },
  { title: "How words are weighted", stages: ["weights", "dimensions"] },
];

export function SettingsPanel() {
  const { options } = schema.value;
  const preset = options.find(({ name }) => name === "preset");
  const k = options.find(({ name }) => name === "k");
  if (!preset || !k) return null;
  const groups = GROUPS.map(({ title, stages }) => ({
    title,
    members: options
      .filter((option) => stages.includes(option.stage) && option !== k)
      .toSorted((first, second) => Number(second.common) - Number(first.common)),
  }));
  return (
    <>
      <div class="side-section stack">
        <Setting option={preset} />
        <Dimensions option={k} />
      </div>
      {groups.map((group) => (
        <Group key={group.title} {...group} />
      ))}
    </>
  );
}

/** @param {{title: string, members: Declaration[]}} props */
function Group({ title, members }) {
  const changed = members.map(({ name }) => name).filter(isChanged);
  return (
    <details class="side-section fold">
      <summary class="side-title">
        {title} {changed.length > 0 && <span class="badge">{changed.length} changed</span>}
      </summary>
      <div class="stack">
        {members.map((option) => (
          <Setting key={option.name} option={option} />
        ))}
        <Button disabled={!changed.length} onClick={() => resetOptions(changed)}>
          Reset to the preset
        </Button>
      </div>
    </details>
  );
}

/** @param {{option: Declaration}} props */
function Setting({ option }) {
  const fitted = model.value;
  const language = fitted?.options.language === "auto" && capitalised(fitted.language);
  const automatic = { language, min_df: fitted?.options.min_df === null && fitted.min_df };
  return (
    <OptionField
      option={option}
      compact={option.name === "preset"}
      value={settings.value[option.name]}
      automatic={Object(automatic)[option.name]}
      onChange={(value) => setOption(option.name, value)}
    />
  );
}
