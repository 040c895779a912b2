import { query } from "../../state/view.js";

export const QueryBox = () => (
  <input
    type="search"
    aria-label="Query"
    value={query.value}
    onInput={({ currentTarget }) => {
      query.value = currentTarget.value;
    }}
  />
);
