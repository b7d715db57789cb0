// The visitor's work, in this tab's own storage. Only the server reads it, in `app/storage.py`.

import { watchUploads } from "../internals/streamlit.js"
import { tell } from "./channel.js"

const INDEX = "c45-index"
const BLOB = "c45-blob-"
const UPLOADING = "c45-uploading"

let isFull = false

/** @returns {Record<string, string>} all that is stored, or nothing where that is forbidden */
function stored() {
  try {
    return { ...sessionStorage }
  } catch {
    return {}
  }
}

export function keptWork() {
  const all = Object.entries(stored()).filter(([key]) => key.startsWith(BLOB))
  const blobs = Object.fromEntries(all.map(([key, blob]) => [key.slice(BLOB.length), blob]))
  return { index: stored()[INDEX], blobs, uploading: stored()[UPLOADING] }
}

/** @param {Reply} reply a blob that we should have already is empty */
export function keepWork({ index, blobs, hasWork }) {
  if (!index || !blobs) return
  try {
    for (const [name, blob] of Object.entries(blobs)) {
      if (blob) sessionStorage.setItem(BLOB + name, blob)
    }
    // The old index stays until the new one is whole.
    const keys = Object.keys(sessionStorage)
    const isWhole = Object.keys(blobs).every((name) => keys.includes(BLOB + name))
    if (!isWhole) return isFull ? undefined : tell({ kind: "lacking" })
    sessionStorage.setItem(INDEX, index)
    for (const key of keys.filter((each) => each.startsWith(BLOB))) {
      if (!(key.slice(BLOB.length) in blobs)) sessionStorage.removeItem(key)
    }
    if (!uploading) sessionStorage.removeItem(UPLOADING)
    isFull = false
  } catch {
    if (hasWork && !isFull) tell({ kind: "full" })
    isFull = Boolean(hasWork)
  }
}

// A file that is on its way is dropped by a reload, or by closing its panel. The server can tell.
let uploading = ""
watchUploads(
  (name) => {
    uploading = name
    if (stored()[INDEX]) sessionStorage.setItem(UPLOADING, name)
  },
  () => {
    tell({ kind: "uploaded", name: uploading })
    uploading = ""
    if (stored()[INDEX]) sessionStorage.removeItem(UPLOADING)
  },
)
