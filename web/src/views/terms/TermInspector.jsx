/** @param {{term: string}} _props */
export const TermInspector = (_props) => null;
