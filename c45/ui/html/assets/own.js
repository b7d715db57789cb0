// The app with no server. Python runs in a worker, and this carries the channel to it.

import { ownTable, removeOwnTable } from "../../../migrations/own_table.js"
import { bytesOf } from "../../../player/browser/bytes.js"
import { find } from "../../../player/browser/dom.js"
import { tr, useLanguage } from "../../../player/browser/language.js"
import { addToHistory, writeHash } from "../../../player/browser/page/hash.js"
import { askToOpen, followPython, useAddressBar } from "../../assets/address.js"
import { acknowledge, carryBy, isUnheard, outbox, tell } from "../../assets/channel.js"
import { takeBundles } from "../../assets/playing.js"
import { saveFile } from "../../assets/saving.js"
import { keepWork, keptWork } from "../../assets/storage.js"
import { Python } from "./python.js"
import { draw, hearControls } from "./screen.js"
import { showProblem, showProgress, showWaiting } from "./waiting.js"

const WORTH_A_RESTART = 1000 // milliseconds of work, after which Back does not wait for its end

/** @type {Setup} */
const setup = JSON.parse(find(document, "#setup").textContent ?? "")
const first = setup.firstScreens[location.hash]
let askedAt = 0 // while Python is answering
/** @type {Required<KeptWork> | undefined} for a restart, since the browser's storage may be full */
let latestWork

useLanguage(setup.language)
const python = new Python(setup, take, (problem) => {
  showProblem(problem)
  askedAt = 0
})

function post() {
  const isChanging = outbox.some(({ kind }) => !["want", "moved"].includes(kind))
  if (!python.isReady) return showWaiting(true, !first || isUnheard("use") || Boolean(latestWork))
  if (askedAt) return
  showWaiting(isChanging, isChanging)
  if (!outbox.length) return
  askedAt = performance.now()
  python.ask(outbox)
}

/** @param {FromPython} message */
function take(message) {
  if ("heard" in message) acknowledge(message.heard)
  switch (message.kind) {
    case "ready":
      return post()
    case "work":
      if (message.language) useLanguage(message.language)
      return keep(message)
    case "view":
      keep(message)
      return followPython(message)
    case "progress":
      if (isUnheard("open") && performance.now() - askedAt > WORTH_A_RESTART) return restart()
      return showProgress(message.activity, message.fraction, () => restart(message))
    case "file": {
      const file = new Blob([bytesOf(message.content)], { type: "application/octet-stream" })
      return saveFile(message.name, URL.createObjectURL(file))
    }
    case "screen":
      return draw(message)
    case "done":
      askedAt = 0
      takeBundles(message)
      return post()
    case "failed":
      return failed(message.reason)
  }
}

/** @param {Reply} reply */
function keep(reply) {
  if (!reply.work) return
  if (keepWork(reply)) removeOwnTable()
  const { index, blobs, records } = reply.work
  /** @type {(parts: Record<string, string>, earlier?: Record<string, string>) => typeof parts} */
  const whole = (parts, earlier = {}) =>
    Object.fromEntries(Object.keys(parts).map((name) => [name, parts[name] || earlier[name]]))
  latestWork = {
    index,
    blobs: whole(blobs, latestWork?.blobs),
    records: whole(records, latestWork?.records),
  }
}

/** @param {{name: string, activity: string}} [cancelled] the work that must not start again */
function open(cancelled) {
  const waiting = outbox.filter(({ kind }) => kind === "use")
  const stored = keptWork()
  const work = { ...stored, ...latestWork, records: { ...stored.records, ...latestWork?.records } }
  const browser = { url: location.href.split("#")[0], languages: navigator.languages.join() }
  acknowledge(Infinity)
  askToOpen({ ...work, ...browser, cancelled, ownTable: latestWork ? null : ownTable() })
  for (const message of waiting) tell(message)
}

/** @type {typeof open} */
function restart(cancelled) {
  python.restart()
  askedAt = 0
  open(cancelled)
}

/**
 * The same address would fail again, so the new start is from the first one.
 * @param {string} reason
 */
function failed(reason) {
  showProblem(tr("Python failed. Your work is kept. It said: {reason}", { reason }), () => {
    writeHash("#")
    dispatchEvent(new PopStateEvent("popstate"))
    restart()
  })
}

hearControls(setup.maxBytes) // first, so that Python hears of any typing before it hears of Back
useAddressBar({
  read() {
    const given = new URLSearchParams(location.hash.slice(1))
    // An address with only some keys is about this page's own table.
    const keys = given.has("link") ? given : new URLSearchParams(setup.address)
    for (const [key, value] of [...given]) keys.set(key, value)
    const page = setup.pages.find((each) => each === keys.get("page")) ?? setup.pages[0]
    keys.delete("page")
    return { page, query: String(keys) }
  },
  canShow: () => true,
  link: (page, query) => `${location.href.split("#")[0]}#page=${page}&${query}`,
  write(page, query, isNewEntry) {
    const hash = `#page=${page}&${query}`
    if (hash === location.hash) return // any writing would stop a Back that is on its way
    if (isNewEntry) addToHistory()
    writeHash(hash)
  },
})
carryBy(post)
open()
if (first) draw(first)
