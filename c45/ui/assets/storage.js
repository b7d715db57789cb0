// The visitor's work, in the browser's storage. `state/storage.py` writes it, and says what it is.

import { tell } from "./channel.js"

const INDEX = "c45-index"
const BLOB = "c45-blob-"
const RECORD = "c45-record-"

let isFull = false
let hasUnsavedWork = false
let lastVersion = 0
let timesForgotten = 0
/** @type {string[]} the records that this tab's visit has. Any others are another tab's. */
let ourRecords = []

/**
 * All that is stored under these keys, by the rest of the key. Where that is forbidden, nothing.
 * @param {"sessionStorage" | "localStorage"} storage
 * @param {string} prefix
 * @returns {Record<string, string>}
 */
function stored(storage, prefix = "") {
  try {
    const found = Object.entries(window[storage]).filter(([key]) => key.startsWith(prefix))
    return Object.fromEntries(found.map(([key, text]) => [key.slice(prefix.length), text]))
  } catch {
    return {}
  }
}

/** @returns {KeptWork} what a new visit starts from */
export function keptWork() {
  const inTab = stored("sessionStorage")
  const records = stored("localStorage", RECORD)
  ourRecords = Object.keys(records)
  lastVersion = 0
  timesForgotten = 0
  const blobs = stored("sessionStorage", BLOB)
  return { index: inTab[INDEX], blobs, records }
}

/**
 * @param {Reply} reply
 * @returns whether it is kept
 */
export function keepWork({ work }) {
  if (!work || work.version <= lastVersion) return false // Streamlit may hand over an old reply again
  lastVersion = work.version
  let isWhole = false
  try {
    if (work.timesForgotten > timesForgotten) forgetPractice()
    timesForgotten = work.timesForgotten
    // Nothing old is removed until all that is new is there.
    const hasRecords = keepRecords(work.records)
    isWhole = keepInTab(work.index, work.blobs) && hasRecords
    if (isWhole) isFull = false
    else if (!isFull) tell({ kind: "lacking" })
  } catch {
    if (work.isBegun && !isFull) tell({ kind: "full" })
    isFull = work.isBegun
  }
  hasUnsavedWork = work.isUnsaved || isFull
  return isWhole
}

/** Removes what other tabs have kept, too. */
function forgetPractice() {
  const prefix = `${RECORD}practice-`
  for (const name of Object.keys(stored("localStorage", prefix))) {
    localStorage.removeItem(prefix + name)
  }
}

/**
 * @param {Record<string, string>} records one that was sent before is empty
 * @returns whether none is lacking
 */
function keepRecords(records) {
  for (const name of Object.keys(records).filter((each) => !ourRecords.includes(each))) {
    if (!records[name]) return false
    localStorage.setItem(RECORD + name, records[name])
    ourRecords.push(name)
  }
  for (const name of ourRecords.filter((each) => !(each in records))) {
    localStorage.removeItem(RECORD + name)
  }
  ourRecords = Object.keys(records)
  return true
}

/**
 * @param {string} index
 * @param {Record<string, string>} blobs one that was sent before is empty
 * @returns whether none is lacking
 */
function keepInTab(index, blobs) {
  for (const [name, blob] of Object.entries(blobs)) {
    if (blob) sessionStorage.setItem(BLOB + name, blob)
  }
  const names = Object.keys(stored("sessionStorage", BLOB))
  if (Object.keys(blobs).some((name) => !names.includes(name))) return false
  sessionStorage.setItem(INDEX, index)
  for (const name of names.filter((each) => !(each in blobs))) {
    sessionStorage.removeItem(BLOB + name)
  }
  return true
}

// The browser then asks whether the visitor really wants to leave.
addEventListener("beforeunload", (event) => {
  if (hasUnsavedWork) event.preventDefault()
})
