// One control for any option, drawn from the core's declaration of it.
import { useState } from "preact/hooks";
import { failure } from "../state/jobs.js";
import { capitalised } from "../ui/format.js";
import { optionId } from "./reveal.js";

/**
 * @typedef {object} Props
 * @property {import("../state/settings.js").Declaration} option
 * @property {any} value
 * @property {(value: any) => void} onChange
 * @property {unknown} [automatic] What the automatic choice came to.
 * @property {string} [id]
 * @property {boolean} [compact] The label beside the control, and the help only for screen readers.
 * @typedef {Props & {shared: Record<string, unknown>}} ControlProps
 */

const OWN_LIST = "own-list";

/** @param {Props} props */
export function OptionField(props) {
  const { option, value, onChange, id = optionId(option.name) } = props;
  const invalid = failure.value?.option === option.name || undefined;
  const shared = { id, "aria-describedby": `${id}-help`, "aria-invalid": invalid };
  const help = (
    <p class={props.compact ? "visually-hidden" : "help"} id={`${id}-help`}>
      {option.help}
    </p>
  );
  if (option.kind.type === "Flag") {
    return (
      <div class="field">
        <label class="row">
          <input
            {...shared}
            type="checkbox"
            checked={value}
            onChange={({ currentTarget }) => onChange(currentTarget.checked)}
          />
          {option.label}
        </label>
        {help}
      </div>
    );
  }
  const Control = CONTROLS[option.kind.type] ?? TextControl;
  return (
    <div class={props.compact ? "field compact" : "field"}>
      <label for={id}>{option.label}</label>
      <Control {...props} shared={shared} />
      {help}
    </div>
  );
}

/** @param {ControlProps} props */
function ChoiceControl({ option, value, onChange, automatic, shared }) {
  const choices = option.kind.choices ?? {};
  const own = Array.isArray(value);
  const meaning = own ? "" : choices[value];
  /** @param {string} name */
  const title = (name) =>
    name === "auto" && value === "auto" && automatic ? `Auto (${automatic})` : capitalised(name);
  return (
    <>
      <select
        {...shared}
        value={own ? OWN_LIST : (value ?? "")}
        onChange={({ currentTarget: { value: chosen } }) =>
          onChange(chosen === OWN_LIST ? [] : chosen || null)
        }
      >
        {option.default === null && <option value="">Auto</option>}
        {Object.keys(choices).map((name) => (
          <option key={name} value={name}>
            {title(name)}
          </option>
        ))}
        {option.kind.type === "ChoiceOrWords" && <option value={OWN_LIST}>My own list…</option>}
      </select>
      {meaning && option.stage !== "terms" && value !== "auto" && (
        <p class={option.stage === "weights" ? "formula" : "help"}>{meaning}</p>
      )}
      {own && (
        <ListControl
          option={option}
          value={value}
          onChange={onChange}
          shared={{ "aria-label": `${option.label}: my own list` }}
        />
      )}
    </>
  );
}

/** @param {ControlProps} props */
const NumberControl = ({ option, value, onChange, automatic, shared }) => (
  <input
    {...shared}
    type="number"
    min={option.kind.lowest}
    max={option.kind.highest}
    step={option.kind.type === "Integer" ? 1 : "any"}
    placeholder={option.default ?? (automatic ? `Auto (${automatic})` : "Auto")}
    value={value ?? ""}
    onChange={({ currentTarget }) =>
      onChange(currentTarget.value === "" ? option.default : currentTarget.valueAsNumber)
    }
  />
);

/** @param {ControlProps} props */
const TextControl = ({ option, value, onChange, automatic, shared }) => (
  <input
    {...shared}
    type="text"
    placeholder={automatic ? `Auto (${automatic})` : "Auto"}
    value={value ?? ""}
    onChange={({ currentTarget }) => onChange(currentTarget.value || option.default)}
  />
);

/** Words, or names with weights. What is being typed is kept as typed until the field is left.
 * @param {ControlProps} props */
function ListControl({ option, value, onChange, shared }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  /** @type {(string | string[])[]} */
  const items = typeof value === "string" ? [value] : (value ?? []);
  /** @param {string} text */
  function change(text) {
    setTyped(text);
    const words = text.split(/[,\n]/).flatMap((word) => word.trim() || []);
    // The core reads "name=weight" itself, and says what is wrong with it.
    if (option.kind.type === "NamedWeights") onChange(words.length ? text : option.default);
    else onChange(words);
  }
  return (
    <textarea
      {...shared}
      rows={1}
      class="word-list"
      spellcheck={false}
      value={typed ?? items.map((item) => [item].flat().join("=")).join(", ")}
      onInput={({ currentTarget }) => change(currentTarget.value)}
      onBlur={() => setTyped(null)}
    />
  );
}

/** @type {Record<string, import("preact").FunctionComponent<ControlProps>>} */
const CONTROLS = {
  Choice: ChoiceControl,
  ChoiceOrWords: ChoiceControl,
  Integer: NumberControl,
  Number: NumberControl,
  Words: ListControl,
  NamedWeights: ListControl,
};
