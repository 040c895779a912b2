import { computed } from "@preact/signals";
import { schema, settings } from "../../state/settings.js";

/** The options of searching as the Search tab has them, which may not be the model's yet. */
export const searchOptions = computed(() =>
  Object.fromEntries(
    schema.value.options
      .filter(({ stage }) => stage === "search")
      .map(({ name }) => [name, settings.value[name]]),
  ),
);
