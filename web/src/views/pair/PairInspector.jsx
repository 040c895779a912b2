/** @param {{first: string, second: string}} _props */
export const PairInspector = (_props) => null;
