// Streamlit's grid loses a key that comes while it is busy with the last one, so we hold it back.

import { around } from "../../../player/browser/dom.js"

export const EDITOR = ".gdg-input"
const MOST_PAUSES = 200
const REPORT_DELAY = 170 // milliseconds from a key until the grid has reported its edit

/** @type {KeyboardEvent[]} the first is the one that the grid is busy with */
const heldKeys = []
let reported = Promise.resolve()

/** @param {KeyboardEvent} event */
export async function paceGridKeys(event) {
  const isPlain = event.isTrusted && !(event.ctrlKey || event.metaKey || event.isComposing)
  if (!isPlain || !(heldKeys.length || around(event, `${EDITOR}, .stDataFrame canvas`))) return
  if (heldKeys.push(event) > 1) {
    event.preventDefault()
    return event.stopPropagation()
  }
  for (const held of heldKeys) {
    const staysOpen = !["Enter", "Tab", "Escape"].includes(held.key)
    const willEdit = isEditing() ? staysOpen : held.key.length === 1 || held.key === "Enter"
    if (held !== event) replay(held)
    for (let pauses = 0; pauses < MOST_PAUSES; pauses++) {
      await new Promise((done) => setTimeout(done)) // at least twice: the grid has a timer too
      if (pauses && (willEdit ? isEditing() : !document.querySelector(EDITOR))) break
    }
  }
  heldKeys.length = 0
  reported = new Promise((done) => setTimeout(done, REPORT_DELAY))
}

export async function untilGridReports() {
  while (heldKeys.length) await new Promise((done) => setTimeout(done))
  await reported
}

/** @param {KeyboardEvent} event */
function replay(event) {
  if (isEditing() && event.key.length === 1) document.execCommand("insertText", false, event.key)
  else if (isEditing() && event.key === "Backspace") document.execCommand("delete")
  else document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event))
}

function isEditing() {
  return Boolean(document.activeElement?.matches(EDITOR))
}
