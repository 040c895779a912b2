/** @param {string} name */
export const optionId = (name) => `option-${name}`;

/** Unfold an option's control and put the focus on it. @param {string} name */
export function revealOption(name) {
  const control = document.getElementById(optionId(name));
  for (let at = control; at; at = at.parentElement) {
    if (at instanceof HTMLDetailsElement) at.open = true;
  }
  control?.focus();
}
