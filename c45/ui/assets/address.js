// The address bar. The server gives the table and the settings, and the player the step.
//
// Streamlit tells the server only the address that was first loaded. So after Back or Forward,
// and when a restarted server has made a new session, we ask it to open the address as it is now,
// and write nothing until it has.

import { keepWork, restoreWork } from "./storage.js"

const EMBEDDING = ["embed", "embed_options"]
const PLAYERS_KEYS = ["at", "step", "cut", "more"]
const WRITE_INTERVAL = 60 // browsers refuse to rewrite the address much more often
const REMINDER = 2500

/** @type {Mount<AddressData> | undefined} */
let server
/** @typedef {{page: string, keys: Record<string, string>} | undefined} PlayerPlace */
/** @type {PlayerPlace} */
let playerPlace
let lastWritten = addressNow()
let lastRequest = 0
let isAwaiting = false
/** @type {number | undefined} */
let resting
let isStale = false
/** @type {(link: string) => void} */
let linkWatcher = () => {}
/** @type {(() => void) | undefined} */
let whenCurrent

export const lecturer = { asksFirst: new URLSearchParams(location.search).get("ask") === "1" }

/** @param {Mount<AddressData>} mount */
export function followServer(mount) {
  const last = server?.data.session
  server = mount
  if (last !== mount.data.session) {
    const table = restoreWork(() => server)
    // On reconnecting, Streamlit puts the first address back, so the bar cannot be trusted then.
    const address = { ...lastWritten, table: table ?? lastWritten.table }
    if (last !== undefined || mount.data.isWaiting) askToOpen(address, table !== undefined)
  }
  keepWork(mount)
  if (mount.data.opened === lastRequest) isAwaiting = false
  if (isAwaiting) return
  whenCurrent?.()
  writeAddress()
}

/**
 * Does the work now; or, if the message may show a view that we have left, once that is settled.
 * @param {Stamp} stamp
 * @param {() => void} work
 */
export function ifCurrent(stamp, work) {
  const isCurrent =
    stamp.session === server?.data.session && (!isAwaiting || stamp.opened === lastRequest)
  whenCurrent =
    isCurrent && stamp.opened === server?.data.opened ? undefined : () => ifCurrent(stamp, work)
  if (!whenCurrent) work()
}

/** @param {PlayerPlace} place */
export function followPlayer(place) {
  playerPlace = place
  resting ??= setTimeout(stopResting, WRITE_INTERVAL) // the step is painted first
  writeAddress()
}

/** A run of the whole page, which a restarted server needs before it can answer anything else. */
export function wakeServer() {
  server?.setStateValue("wake", Date.now())
}

/** @param {typeof linkWatcher} watcher */
export function watchLink(watcher) {
  linkWatcher = watcher
  writeAddress()
}

function pageInAddress() {
  const last = location.pathname.replace(/\/$/, "").split("/").at(-1) ?? ""
  return server?.data.pages.includes(last) ? last : server?.data.pages[0]
}

/** `table` says which of several uploads is meant, since the link does not. */
function addressNow() {
  return { query: location.search.slice(1), table: String(history.state?.table ?? "") }
}

/** @param {ReturnType<addressNow>} address */
function askToOpen(address, isAfterRestore = false) {
  lastWritten = address
  lastRequest += 1
  isAwaiting = true
  server?.setStateValue("open", {
    request: lastRequest,
    session: server.data.session,
    page: pageInAddress(),
    isAfterRestore,
    ...address,
  })
  remind(lastRequest)
}

/** @param {number} request it goes unheard if it merges with one of a player that has since gone */
function remind(request) {
  setTimeout(() => {
    if (!isAwaiting || request !== lastRequest) return
    wakeServer()
    remind(request)
  }, REMINDER)
}

function writeAddress() {
  isStale = resting !== undefined
  if (isStale || isAwaiting || !server || server.data.page !== pageInAddress()) return
  const query = new URLSearchParams(server.data.query)
  if (playerPlace?.page === server.data.page) {
    for (const key of PLAYERS_KEYS) query.delete(key)
    for (const [key, value] of Object.entries(playerPlace.keys)) query.set(key, value)
  }
  if (lecturer.asksFirst) query.set("ask", "1")
  linkWatcher(`${location.origin}${location.pathname}?${query}`)
  for (const [key, value] of new URLSearchParams(location.search)) {
    if (EMBEDDING.includes(key)) query.append(key, value)
  }
  history.replaceState({ table: server.data.table }, "", `${location.pathname}?${query}`)
  lastWritten = addressNow()
  resting = setTimeout(stopResting, WRITE_INTERVAL)
}

function stopResting() {
  clearTimeout(resting)
  resting = undefined
  if (isStale) writeAddress()
}

addEventListener("popstate", () => askToOpen(addressNow()))
addEventListener("pointerdown", stopResting, { capture: true }) // the click may leave the page

// Before it changes page, Streamlit adds an entry for the old page without its query.
history.pushState = (state, unused, url) => {
  if (new URL(url ?? "", location.href).pathname !== location.pathname)
    History.prototype.pushState.call(history, state, unused, url)
}

// A page that has reconnected stays silent, so the visitor's next click would be the first that a
// new session hears, and be lost.
const CONNECTION = "data-test-connection-state"
new MutationObserver(() => {
  if (document.querySelector(`[${CONNECTION}=CONNECTED]`)) wakeServer()
}).observe(document.body, { subtree: true, attributeFilter: [CONNECTION] })
