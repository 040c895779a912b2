/** @param {object} _props */
export const MapView = (_props) => null;
