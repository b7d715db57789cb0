// The visitor's work, in this tab's own storage. The server's side is `state/storage.py`.

const INDEX = "c45-index"
const BLOB = "c45-blob-"
const RETRY = 3000 // a request is lost if it happens to merge with one of the player's

/** @type {number | undefined} set while the server has yet to take what we have */
let restoring
let isFull = false

/** @returns {StoredIndex | null} */
function storedIndex() {
  try {
    return JSON.parse(sessionStorage.getItem(INDEX) ?? "null")
  } catch {
    return null // storage is forbidden here, which `keepWork` reports
  }
}

/** @param {StoredIndex | null} index */
const blobNames = (index) => index?.tables?.flatMap((table) => table.blob ?? []) ?? []

/**
 * Gives a new session what the last one left.
 * @param {() => Mount<AddressData> | undefined} server
 * @returns the table that was open, or undefined if there is nothing to give
 */
export function restoreWork(server) {
  const index = storedIndex()
  clearInterval(restoring)
  restoring = undefined
  if (!index) return undefined
  const blobs = blobNames(index).map((name) => [name, sessionStorage.getItem(BLOB + name)])
  const send = () =>
    server()?.setTriggerValue("restore", { index, blobs: Object.fromEntries(blobs) })
  restoring = setInterval(send, RETRY)
  send()
  return index.current
}

/** @param {Mount<AddressData>} server */
export function keepWork(server) {
  const { index, blobs, isRestored } = server.data.work
  if (restoring !== undefined && !isRestored) return
  clearInterval(restoring)
  restoring = undefined
  try {
    for (const [name, blob] of Object.entries(blobs)) sessionStorage.setItem(BLOB + name, blob)
    const wanted = blobNames(index)
    // The old index stays until the new one is whole.
    const missing = wanted.filter((name) => sessionStorage.getItem(BLOB + name) === null)
    if (missing.length) return server.setTriggerValue("need", missing)
    sessionStorage.setItem(INDEX, JSON.stringify(index))
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith(BLOB) && !wanted.includes(key.slice(BLOB.length)))
        sessionStorage.removeItem(key)
    }
    isFull = false
  } catch {
    if (index && !isFull) server.setTriggerValue("full", true)
    isFull = Boolean(index)
  }
}
