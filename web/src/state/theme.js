import { computed, effect, signal } from "@preact/signals";

const KEY = "lsi-workbench theme";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const system = signal(systemDark.matches ? "dark" : "light");
systemDark.addEventListener("change", ({ matches }) => {
  system.value = matches ? "dark" : "light";
});

/** The user's own choice, or null to follow the system.
 * @type {import("@preact/signals").Signal<string | null>} */
const chosenTheme = signal(null);
// Blocked storage only means that the choice lasts until the next reload.
try {
  chosenTheme.value = localStorage.getItem(KEY);
} catch {}

export const theme = computed(() => chosenTheme.value ?? system.value);

effect(() => {
  document.documentElement.style.colorScheme = theme.value;
});

export function toggleTheme() {
  const other = theme.value === "dark" ? "light" : "dark";
  chosenTheme.value = other === system.value ? null : other;
  try {
    if (chosenTheme.value) localStorage.setItem(KEY, other);
    else localStorage.removeItem(KEY);
  } catch {}
}
