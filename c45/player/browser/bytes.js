// Bytes that have travelled as text.

/** @param {string} text Base64 */
export function bytesOf(text) {
  const characters = atob(text)
  const bytes = new Uint8Array(characters.length) // `Uint8Array.from` is several times slower
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at)
  return bytes
}

/** @param {string} text Base64 of gzip */
export function unzipped(text) {
  // A Blob would be slower, and WebKit lets our worker read none.
  return new Response(
    new Response(bytesOf(text)).body?.pipeThrough(new DecompressionStream("gzip")),
  )
}
