import { useEffect, useRef, useState } from "preact/hooks";
import { model } from "../../state/model.js";
import { go, query, tab } from "../../state/view.js";
import { Button } from "../../ui/Button.jsx";
import { counted } from "../../ui/format.js";
import { Icon } from "../../ui/Icon.jsx";
import { useReply } from "../../ui/useReply.js";
import { searchOptions } from "./options.js";
import "./query-box.css";

/** The one search box. Completions stay inside it, so that they never cover the tabs. */
export function QueryBox() {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const text = query.value;
  const typing = typed === text && text.trim() !== "" && model.value !== null;
  const completed = useReply("search.complete", typing ? { text } : null).data;
  /** @type {string[]} */
  const suggestions = completed?.text === text ? completed.suggestions : [];
  const field = input.current;
  const fits = field !== null && field.scrollWidth <= field.clientWidth;
  const ghost = fits && suggestions[0]?.startsWith(text) ? suggestions[0].slice(text.length) : "";
  useSlashKey(input);

  /** @param {string} whole */
  function accept(whole) {
    query.value = whole;
    input.current?.focus();
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown({ key, isComposing }) {
    if (isComposing) return;
    const atEnd = input.current?.selectionStart === text.length;
    if (key === "ArrowRight" && atEnd && ghost) accept(text + ghost);
    // The Map draws the query itself.
    if (key === "Enter" && tab.value !== "map") go({ tab: "search" });
  }

  return (
    <search class="query-box row" onFocusOut={leaving(() => setTyped(null))}>
      <Icon name="search" />
      <div class="query-field grow">
        <input
          ref={input}
          type="search"
          aria-label="Query"
          aria-autocomplete="inline"
          placeholder="Search by meaning: a word, a question, or a whole paragraph"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="search"
          value={text}
          onInput={({ currentTarget: { value } }) => {
            query.value = value;
            setTyped(value);
          }}
          onKeyDown={onKeyDown}
        />
        {ghost && (
          <div class="query-ghost" aria-hidden="true">
            <span>{text}</span>
            {ghost}
            <kbd>→</kbd>
          </div>
        )}
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the buttons inside are the controls */}
      <div class="query-suggestions row tight" onMouseDown={keepFocus}>
        {suggestions.map((whole) => (
          <button key={whole} type="button" class="chip" onClick={() => accept(whole)}>
            {whole.slice(text.lastIndexOf(" ") + 1)}
          </button>
        ))}
      </div>
      {typing && tab.value !== "search" && <Glimpse text={text} />}
      {text && <Button look="quiet" small icon="close" label="Clear" onClick={() => accept("")} />}
    </search>
  );
}

/** On another tab: how much there is to find, and the way there. @param {{text: string}} props */
function Glimpse({ text }) {
  const total = useReply("search.count", { text, ...searchOptions.value }).data;
  if (total === undefined) return null;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button inside is the control
    <span onMouseDown={keepFocus}>
      <Button small onClick={() => go({ tab: "search" })}>
        {counted(total, "result")}
        {tab.value === "map" ? <Icon name="forward" /> : <kbd>Enter</kbd>}
      </Button>
    </span>
  );
}

/** Safari gives a pressed button no focus, so the box would lose it and hide that button.
 * @param {MouseEvent} event */
const keepFocus = (event) => event.preventDefault();

/** @param {() => void} run @returns {(event: FocusEvent) => void} */
const leaving = (run) => (event) => {
  const box = /** @type {HTMLElement} */ (event.currentTarget);
  if (!box.contains(/** @type {Node | null} */ (event.relatedTarget))) run();
};

/** @param {{current: HTMLInputElement | null}} input */
function useSlashKey(input) {
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    function focus(event) {
      const busy = /** @type {Element} */ (event.target).closest("input, textarea, select, dialog");
      if (event.key !== "/" || busy || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.select();
    }
    addEventListener("keydown", focus);
    return () => removeEventListener("keydown", focus);
  }, []);
}
