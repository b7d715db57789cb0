// The page for a student's own table. It keeps the table and the address, and Python does the rest.

import { around, find } from "../dom.js"
import { tr, useLanguage } from "../language.js"
import { addToHistory, writeHash } from "../page/hash.js"
import { Player, placeKeys } from "../player.js"
import { Store } from "../store.js"
import { keepWork, keptWork } from "./keeping.js"
import { Python } from "./python.js"
import { download, draw, showProblem, showProgress, showWork } from "./screen.js"

/** @type {StandaloneSetup} */
const setup = JSON.parse(find(document, "#setup").textContent ?? "")
useLanguage(setup.language)
const work = keptWork()
/** @type {HTMLTextAreaElement} */
const pasted = find(document, "#give textarea")
/** @type {HTMLInputElement} */
const chooser = find(document, "#give input")

let address = new URLSearchParams(location.hash.slice(1) || work.address)
/** @type {StandaloneAction[]} the first is being worked on */
let actions = []
let turn = 0 // it rises when whatever is on its way no longer matters
let isWriting = false
let hasFailed = false
let note = "" // to be said with the next screen
/** @type {{table: OwnTable, address: URLSearchParams} | undefined} the latest that could be used */
let usable
/** @type {Player | undefined} */
let player

const python = new Python(
  setup,
  (activity, fraction) => {
    showProgress(activity, fraction)
    queueMicrotask(showState)
  },
  (problem) => {
    hasFailed = true
    abandon()
    showProblem(problem, work.table && { label: tr("Try again"), press: () => location.reload() })
  },
)

function showState() {
  const isAsking = actions.length > 0 || isWriting
  const isWorking = !hasFailed && (isAsking || !python.isReady)
  showWork({ isStale: actions.length > 0, isWorking, canStop: isAsking && python.isReady })
}

/** @param {object} request */
function ask(request) {
  const query = new URLSearchParams([...address].filter(([key]) => key !== "page"))
  return python.ask({ ...request, page: address.get("page"), query: String(query) }, work.table)
}

/** @param {StandaloneAction} action each starts from the state that the one before it has left */
async function act(action) {
  if (!work.table || (hasFailed && !python.isReady)) return
  hasFailed = false
  if (actions.push(action) > 1) return
  const myTurn = turn
  showState()
  await python.started
  while (myTurn === turn && actions.length) {
    const reply = await ask({ verb: "screen", action: actions[0] })
    if (myTurn !== turn) return
    if (reply.error) return refuse(reply.error)
    const opensPage = ["open_page", "press"].includes(String(actions[0][0]))
    if (opensPage && reply.page !== address.get("page")) addToHistory()
    remember(reply)
    if (actions.length === 1) await show(reply, myTurn)
    if (myTurn === turn) actions.shift()
  }
  showState()
}

/** @param {StandaloneScreen} screen */
function remember({ page, query, overrides, isUsable }) {
  if (!work.table) return
  address = new URLSearchParams(`page=${page}&${query}`)
  work.table = { ...work.table, overrides }
  if (isUsable) {
    usable = { table: work.table, address }
    work.lastUsable = undefined
  } else {
    setUsableAside()
  }
  writeHash(`#${address}`)
  if (!keepWork(work)) note = tr("This browser will not keep your work, so a reload would lose it.")
}

function setUsableAside() {
  if (usable) work.lastUsable = { table: usable.table, address: String(usable.address) }
}

/**
 * @param {StandaloneScreen} screen
 * @param {number} myTurn
 */
async function show(screen, myTurn) {
  const start = screen.player
  const store = new Store(async (name) => {
    const reply = await python.ask({ verb: "bundle", script: start?.script, name })
    return reply?.bundle ?? ""
  })
  await store.add(start?.bundle ?? "")
  if (myTurn !== turn) return
  closePlayer()
  draw(screen)
  showProblem(`${note} ${screen.problem}`.trim(), wayBack())
  note = ""
  if (!start) return
  work.answers[start.script] ??= {}
  /** @type {Host} */
  const host = {
    ...start.habits,
    keys: document,
    answers: work.answers[start.script],
    act: (button) => act(["press", button]),
    moved(place, at) {
      if (actions.length || at === undefined) return
      for (const [key, value] of Object.entries(placeKeys(place, at, host, start.header))) {
        if (value) address.set(key, value)
        else address.delete(key)
      }
      writeHash(`#${address}`)
    },
  }
  player = new Player(find(document, "main"), start.header, store, host)
  player.goTo(start.place)
}

function closePlayer() {
  player?.close()
  player = undefined
}

/** A table that cannot be used must not cost the visitor the one that could. */
function wayBack() {
  const last = work.lastUsable
  if (!last) return undefined
  const label = tr("Go back to {name} as it was", { name: last.table.files[0].name })
  return { label, press: () => open(last.table, ["redraw"], last.address) }
}

/** @param {string} problem */
function refuse(problem) {
  abandon()
  draw({})
  showProblem(problem, wayBack())
}

function abandon() {
  turn++
  actions = []
  isWriting = false
  closePlayer()
  showState()
}

/**
 * @param {OwnTable} table
 * @param {StandaloneAction} action
 */
function open(table, action, at = String(address)) {
  if (actions.length || isWriting) python.stop()
  abandon()
  work.table = table
  address = new URLSearchParams(at)
  keepWork(work)
  draw({ title: table.files[0].name })
  if (!hasFailed) showProblem("")
  act(action)
}

/** @param {File[]} files */
async function give(files, isPasted = false) {
  if (!files.length) return
  if (files.some((file) => file.size > setup.maxBytes)) return showProblem(setup.tooLarge)
  try {
    const read = await Promise.all(files.map(inBase64))
    const isNewVersion = work.table?.files[0].name === read[0].name
    const earlier = isNewVersion ? work.table?.overrides : null
    setUsableAside()
    const table = { id: String(Math.random()), files: read, overrides: null, isPasted }
    open(table, ["new_table", earlier])
  } catch {
    showProblem(tr("That file could not be opened. If it is a folder, choose a file inside it."))
  }
}

/**
 * @param {File} file
 * @returns {Promise<OwnTable["files"][number]>}
 */
function inBase64(file) {
  const reader = new FileReader()
  reader.readAsDataURL(file)
  return new Promise((resolve, reject) => {
    reader.onload = () =>
      resolve({ name: file.name, content: String(reader.result).split(",")[1] ?? "" })
    reader.onerror = reject
  })
}

/** It goes back to what was on show. If that is what took so long, it goes to the table. */
function stop() {
  const hasShown = Boolean(find(document, "#tabs").innerHTML)
  const wasRedrawing = actions[0]?.[0] === "redraw" || !hasShown
  const wasReading = actions[0]?.[1] === "data"
  python.stop()
  abandon()
  note = tr("The work was stopped.")
  showProblem(note, wayBack())
  if (!wasReading) act(wasRedrawing ? ["open_page", "data"] : ["redraw"])
}

async function downloadSolution() {
  if (isWriting || actions.length) return
  isWriting = true
  showState()
  const reply = await ask({ verb: "solution" })
  if (!reply) return
  isWriting = false
  showState()
  if (reply.error) showProblem(reply.error)
  else download(reply.file, reply.content)
}

/** @param {HTMLInputElement} control */
function newValue(control) {
  if (control.type === "checkbox") return control.checked
  if (control.type === "number") return control.value ? control.valueAsNumber : null
  return JSON.parse(control.value)
}

document.onclick = (event) => {
  const action = around(event, "button[data-do]")?.dataset.do
  if (action) act(JSON.parse(action))
  if (event.target instanceof Element && event.target.isConnected && !around(event, "#tools")) {
    find(document, "#tools details").removeAttribute("open")
  }
}
document.onchange = (event) => {
  const control = /** @type {HTMLInputElement | null} */ (around(event, "[data-do]"))
  if (control?.validity.rangeUnderflow) control.reportValidity()
  else if (control) act([...JSON.parse(control.dataset.do ?? ""), newValue(control)])
}
document.ondragover = (event) => event.preventDefault()
document.ondrop = (event) => {
  if (!event.dataTransfer?.files.length) return
  event.preventDefault()
  give([...event.dataTransfer.files])
}
chooser.onchange = () => {
  give([...(chooser.files ?? [])])
  chooser.value = "" // so that the same file, corrected, can be chosen again
}
pasted.value = work.pasted
pasted.oninput = () => {
  work.pasted = pasted.value
}
find(document, "#another").onclick = () => find(document, "#open").focus()
find(document, "#open").onclick = () => chooser.click()
find(document, "#read").onclick = () => give([new File([pasted.value], tr("Pasted table"))], true)
find(document, "#forget").onclick = () => {
  if (!confirm(tr("Remove your table and your answers from this browser?"))) return
  Object.assign(work, { table: undefined, lastUsable: undefined, pasted: "", answers: {} })
  address = new URLSearchParams()
  location.replace(location.pathname)
}
find(document, "#solution").onclick = downloadSolution
find(document, "#work button").onclick = stop
addEventListener("pagehide", () => keepWork({ ...work, address: String(address) }))
addEventListener("hashchange", () => {
  address = new URLSearchParams(location.hash.slice(1))
  act(["redraw"])
})
if (work.table) open(work.table, [work.table.overrides ? "redraw" : "new_table"])
else if (address.has("page"))
  showProblem(tr("A link never holds your table, so please open the table again."))
