/** A document's own address, if it is safe to link to: http, https or relative.
 * @param {unknown} url */
export function safeAddress(url) {
  if (typeof url !== "string" || !url.trim()) return null;
  try {
    return ["http:", "https:"].includes(new URL(url, location.href).protocol) ? url : null;
  } catch {
    return null;
  }
}
