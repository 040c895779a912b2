/** @param {object} _props */
export const ClustersView = (_props) => null;
