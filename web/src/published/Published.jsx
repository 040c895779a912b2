import { useEffect, useRef } from "preact/hooks";
import { snapshots } from "../engine/engine.js";
import { site } from "../site.js";
import { failure } from "../state/jobs.js";
import { Button } from "../ui/Button.jsx";
import { counted } from "../ui/format.js";
import { Icon } from "../ui/Icon.jsx";
import { Callout } from "../ui/states.jsx";
import { Browse, Found } from "./lists.jsx";
import { Reader } from "./Reader.jsx";
import { addressOf, front, query, reading, type } from "./state.js";
import "./published.css";

/** The whole page of a published site: one corpus to search and read. */
export function Published() {
  const title = front.value?.title ?? document.title;
  const searching = query.value.trim() !== "";
  const problem = failure.value?.message || snapshots.unreadable.value;
  return (
    <div class="published">
      <header>
        <h1 dir="auto">
          <a href={addressOf({})}>{title}</a>
        </h1>
        <SearchBox />
      </header>
      <main class="stack">
        {problem ? (
          <Callout
            tone="problem"
            action={<Button onClick={() => location.reload()}>Reload</Button>}
          >
            {problem}
          </Callout>
        ) : (
          <>
            {reading.value && <Reader key={reading.value} id={reading.value} />}
            {/* Kept while a document is read, so that Back finds the list as it was left. */}
            <div hidden={Boolean(reading.value)}>
              {searching ? <Found query={query.value} /> : <Home />}
            </div>
          </>
        )}
      </main>
      <footer class="help">
        Searches run in your browser, and what you type stays there. Made with LSI Workbench.{" "}
        <a href={site.licences}>Licences</a>
      </footer>
    </div>
  );
}

function SearchBox() {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const count = front.value?.documents;
  useEffect(() => {
    if (!query.value && !reading.value && matchMedia("(pointer: fine)").matches)
      input.current?.focus();
  }, []);
  return (
    <search class="published-box">
      <Icon name="search" />
      <input
        ref={input}
        type="search"
        aria-label="Query"
        placeholder={count ? `Search ${counted(count, "document")} by meaning` : "Search"}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="search"
        dir="auto"
        value={query.value}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && type(query.value)}
      />
    </search>
  );
}

function Home() {
  if (!front.value) return null;
  const { subjects, first, documents } = front.value;
  return (
    <>
      <nav class="subjects row wrap" aria-label="Searches to try">
        {subjects.map((subject) => (
          <a key={subject} class="chip" href={addressOf({ q: subject })}>
            {subject}
          </a>
        ))}
      </nav>
      <Browse first={first} total={documents} />
    </>
  );
}
