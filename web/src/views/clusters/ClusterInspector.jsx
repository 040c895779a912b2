/** @param {{number: number}} _props */
export const ClusterInspector = (_props) => null;
