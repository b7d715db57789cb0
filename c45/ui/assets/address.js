// The address bar. It shows Python's view, with the player's step, which moves without asking.

import { around } from "../../player/browser/dom.js"
import { tell } from "./channel.js"

const WRITE_INTERVAL = 150 // Safari refuses more than 100 writes in 10 seconds

/** @type {AddressBar} */
let bar
/** @type {ViewReply | undefined} */
let view
/** @type {PlayerPlace | undefined} */
let playerPlace
let reportedPlace = ""
let lastOpening = 0 // the number of the last message that asked to open an address
let lastWritten = { page: "", query: "", entry: 0 }
/** @type {number | undefined} */
let resting
let isStale = false
/** @type {(link: string) => void} */
let linkWatcher = () => {}

/** @param {AddressBar} hosts */
export function useAddressBar(hosts) {
  bar = hosts
  Object.assign(lastWritten, bar.read())
  const follow = () => {
    Object.assign(lastWritten, bar.read())
    askToOpen()
  }
  addEventListener("popstate", follow)
}

/**
 * On reconnecting, Streamlit puts the first address back, so we go by what we last wrote.
 * @param {object} [stored] for a new session: what this tab has kept
 */
export function askToOpen(stored) {
  view = undefined
  lastOpening = tell({ kind: "open", page: lastWritten.page, query: lastWritten.query, ...stored })
}

/** @param {ViewReply} reply */
export function followPython(reply) {
  if (reply.heard < lastOpening) return // it is about an address that the visitor has left
  if (!view) lastWritten.entry = reply.entry
  view = reply
  writeAddress()
}

/** @param {PlayerPlace} place */
export function followPlayer(place) {
  playerPlace = place
  resting ??= setTimeout(stopResting, WRITE_INTERVAL) // the step is painted first
  writeAddress()
}

/**
 * Until a step's frame arrives, the browser knows only its number. Python knows its address.
 * @param {PlayerPlace["awaited"]} awaited
 */
export function followPlayerTo(awaited) {
  if (playerPlace) playerPlace = { ...playerPlace, awaited }
}

/** Python hears of the step only when the visitor is about to do something else. */
export function reportPlace() {
  stopResting()
  if (!playerPlace || reportedPlace === JSON.stringify(playerPlace)) return
  reportedPlace = JSON.stringify(playerPlace)
  const { page, turn, keys, isFirst, awaited } = playerPlace
  tell({ kind: "moved", page, turn, awaited, keys: isFirst ? { ...keys, at: "" } : keys })
}

/** @param {typeof linkWatcher} watcher */
export function watchLink(watcher) {
  linkWatcher = watcher
  writeAddress()
}

function writeAddress() {
  const isNewEntry = view?.page !== lastWritten.page || view.entry !== lastWritten.entry
  isStale = resting !== undefined && !isNewEntry
  if (isStale || !view || !bar.canShow(view.page)) return
  const keys = new URLSearchParams(view.query)
  if (playerPlace?.page === view.page && playerPlace.turn === view.turn) {
    for (const [key, value] of Object.entries(playerPlace.keys)) {
      if (value) keys.set(key, value)
      else keys.delete(key)
    }
  }
  const query = String(keys)
  linkWatcher(bar.link(view.page, query))
  bar.write(view.page, query, isNewEntry)
  lastWritten = { page: view.page, query, entry: view.entry }
  resting ??= setTimeout(stopResting, WRITE_INTERVAL)
}

function stopResting() {
  clearTimeout(resting)
  resting = undefined
  if (isStale) writeAddress()
}

/** @param {Event} event */
function noteControl(event) {
  // Each report writes the address at once, and a held key would pass Safari's limit.
  if (event instanceof KeyboardEvent && event.repeat) return
  if (event.target !== document.body && !around(event, ".player")) reportPlace()
}

for (const type of ["pointerdown", "click", "keydown"]) {
  addEventListener(type, noteControl, { capture: true })
}
