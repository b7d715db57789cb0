// The first component of a visit. It brings the code of the others, two of which carry the channel.

import { append } from "../../../player/browser/dom.js"
import { useLanguage } from "../../../player/browser/language.js"
import { unpacked } from "../../../player/browser/store.js"
import { askToOpen, followPython, useAddressBar } from "../../assets/address.js"
import { showNewBanner } from "../../assets/banners.js"
import { acknowledge, carryBy, isUnheard, outbox, tell } from "../../assets/channel.js"
import { components } from "../../assets/components.js"
import { takeBundles } from "../../assets/playing.js"
import { saveFile } from "../../assets/saving.js"
import { keepWork, keptWork } from "../../assets/storage.js"
import { addressBar, rootPath } from "../internals/address_bar.js"
import { paceGridKeys } from "../internals/grid.js"
import { reportBeforeLeaving } from "../internals/leaving.js"
import {
  isPageErased,
  lostUpload,
  watchFinishedPages,
  watchReconnection,
  watchUploads,
} from "../internals/streamlit.js"

const FIRST_PATIENCE = 1500 // milliseconds until messages are repeated; each further wait doubles
const MOST_PATIENCE = 8000

/** @type {Carrier<Reply> | undefined} */
let sure
/** @type {Carrier<ViewReply> | undefined} */
let quick
/** @type {number | undefined} */
let repeating
/** @type {WeakMap<HTMLElement, Mount<string>>} */
const latestTrees = new WeakMap()
/** @type {Set<string>} the ids of files, which Python offers until it hears that they were saved */
const savedFiles = new Set()
let root = ""

function post(patience = FIRST_PATIENCE) {
  clearTimeout(repeating)
  if (!sure || !outbox.length) return
  const said = { session: sure.data.session, messages: outbox }
  // A state travels with every later request, so the server has it before any click's effect.
  const mayBeQuick = patience === FIRST_PATIENCE && !isUnheard("wake")
  if (mayBeQuick && quick?.data.session === said.session) quick.setStateValue("said", said)
  else sure.setTriggerValue("said", said)
  repeating = setTimeout(post, patience, Math.min(2 * patience, MOST_PATIENCE))
}

/** @param {OfferedFiles} files */
function saveNewFiles(files) {
  for (const [id, { name, path }] of Object.entries(files)) {
    if (savedFiles.has(id)) continue
    savedFiles.add(id)
    saveFile(name, root + path)
    tell({ kind: "saved", id })
  }
}

/** @param {Carrier<ViewReply & {files: OfferedFiles}>} mount */
function mountQuick(mount) {
  quick = mount
  acknowledge(mount.data.heard)
  keepWork(mount.data)
  followPython(mount.data)
  takeBundles(mount.data)
  saveNewFiles(mount.data.files)
  const isWholeRun = Boolean(mount.data.work) // its page may be still to come
  if (!isWholeRun && isPageErased()) tell({ kind: "wake" })
}

/** @param {Mount<string>} mount */
async function mountTrees(mount) {
  const { parentElement } = mount
  latestTrees.set(parentElement, mount)
  const { data } = (await unpacked(mount.data)).trees
  if (latestTrees.get(parentElement) === mount) components.trees({ parentElement, data })
}

/** @param {Carrier<Reply>} mount */
function mountSure(mount) {
  const { session, heard, language } = mount.data
  const isNewSession = session !== sure?.data.session // it knows nothing of this tab
  sure = mount
  if (language) useLanguage(language)
  acknowledge(isNewSession ? Infinity : heard)
  if (isNewSession) askToOpen({ ...keptWork(), uploading: lostUpload() })
  keepWork(mount.data)
}

/** @param {Carrier<[Start]>} mount */
export default function ({ data: [{ pages, styles, pageStyles }] }) {
  if (globalThis.c45) return // a new session has sent the code again
  root = rootPath(pages)
  carryBy(post)
  useAddressBar(addressBar(pages))
  addEventListener("keydown", paceGridKeys, { capture: true })
  reportBeforeLeaving()
  watchReconnection(() => tell({ kind: "wake" }))
  watchFinishedPages(showNewBanner)
  watchUploads((name) => tell({ kind: "uploaded", name }))
  append(document.head, "<style></style>").textContent = styles
  // These must come after Streamlit's own, which it keeps adding to the head, and before a page's.
  const sheet = Object.assign(document.createElement("style"), { textContent: pageStyles })
  document.body.prepend(sheet)
  globalThis.c45 = { ...components, trees: mountTrees, sure: mountSure, quick: mountQuick }
  dispatchEvent(new Event("c45-ready"))
}
