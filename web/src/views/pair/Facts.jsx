import "./pair.css";

/** A few headline numbers side by side.
 * @param {{facts: [import("preact").ComponentChildren, string][]}} props */
export const Facts = ({ facts }) => (
  <dl class="pair-facts">
    {facts.map(([name, value], index) => (
      <div key={index}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
