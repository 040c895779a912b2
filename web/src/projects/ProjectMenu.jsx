/** @param {object} _props */
export const ProjectMenu = (_props) => null;
