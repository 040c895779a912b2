/** @param {object} _props */
export const TopicsView = (_props) => null;
