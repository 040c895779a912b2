/**
 * A titled block of a view. In the inspector it loses its frame.
 * @param {object} props
 * @param {import("preact").ComponentChildren} props.title
 * @param {import("preact").ComponentChildren} [props.note] What it shows, in plain words.
 * @param {import("preact").ComponentChildren} [props.actions]
 * @param {import("preact").ComponentChildren} props.children
 */
export const Card = ({ title, note, actions, children }) => (
  <section class="card stack">
    <div class="card-head">
      <div class="row spread">
        <h3>{title}</h3>
        {actions && <div class="row tight">{actions}</div>}
      </div>
      {note && <p class="help">{note}</p>}
    </div>
    {children}
  </section>
);
