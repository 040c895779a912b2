/** @param {{onClose: () => void}} _props */
export const Tour = (_props) => null;
