// Streamlit sends all the changes of one moment as one request, and if the player's is among them,
// only the player is run again. So the player keeps out of the way of the page's other controls.

import { around } from "../../player/browser/dom.js"
import { wakeServer } from "./address.js"

const QUIET = 250 // milliseconds after a control is used

let quietUntil = 0
let isUnsent = false
let isWakeDue = false

/** @param {() => void} send */
export function sendAlone(send) {
  const wait = isWakeDue ? QUIET : quietUntil - performance.now()
  if (wait > 0) return void setTimeout(() => sendAlone(send), wait)
  send()
  isUnsent = true
  setTimeout(() => {
    isUnsent = false
  })
}

/** @param {Event} event */
function noteControl(event) {
  if (around(event, ".player")) return
  if (event instanceof KeyboardEvent && !["Enter", " ", "Tab"].includes(event.key)) return
  quietUntil = performance.now() + QUIET
  if (!isUnsent) return
  isWakeDue = true // too late to keep them apart, so run the whole page
  setTimeout(wakeAlone, QUIET)
}

function wakeAlone() {
  wakeServer()
  quietUntil = performance.now() + QUIET
  isWakeDue = false
}

for (const type of ["pointerdown", "click", "keydown", "popstate"]) {
  addEventListener(type, noteControl, { capture: true })
}

// A text box reports when it is left, and Escape would close its panel without that.
addEventListener(
  "keydown",
  (event) => {
    if (event.key === "Escape") around(event, "[data-testid=stPopoverBody] textarea")?.blur()
  },
  { capture: true },
)
