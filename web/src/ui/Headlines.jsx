/** @typedef {{name: import("preact").ComponentChildren, value: string, beside?: string, meaning?: string}} Headline */

/** A few numbers side by side. @param {{figures: Headline[]}} props */
export const Headlines = ({ figures }) => (
  <dl class="headlines">
    {figures.map(({ name, value, beside, meaning }, index) => (
      <div key={index}>
        <dt>{name}</dt>
        <dd>
          <strong>{value}</strong> {beside && <span class="muted">{beside}</span>}
        </dd>
        {meaning && <dd class="help">{meaning}</dd>}
      </div>
    ))}
  </dl>
);
