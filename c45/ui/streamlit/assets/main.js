// The component on every page of the app. It carries the channel, and brings the code of the others.

import { append } from "../../../player/browser/dom.js"
import { useLanguage } from "../../../player/browser/language.js"
import { askToOpen, followPython, useAddressBar } from "../../assets/address.js"
import { acknowledge, carryBy, isUnheard, outbox, tell } from "../../assets/channel.js"
import { components } from "../../assets/components.js"
import { takeBundles } from "../../assets/playing.js"
import { keepWork, keptWork } from "../../assets/storage.js"
import { addressBar } from "../internals/address_bar.js"
import { paceGridKeys } from "../internals/grid.js"
import { lostUpload, watchReconnection, watchUploads } from "../internals/streamlit.js"

const FIRST_PATIENCE = 1500 // milliseconds until messages are repeated; each further wait doubles
const MOST_PATIENCE = 8000

/** @type {Carrier<Reply> | undefined} */
let sure
/** @type {Carrier<ViewReply> | undefined} */
let quick
/** @type {number | undefined} */
let repeating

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

/** @param {Carrier<ViewReply>} mount */
function mountQuick(mount) {
  quick = mount
  acknowledge(mount.data.heard)
  keepWork(mount.data)
  followPython(mount.data)
  takeBundles(mount.data)
}

/** @param {Reply} reply */
function start({ pages, styles }) {
  carryBy(post)
  useAddressBar(addressBar(pages))
  addEventListener("keydown", paceGridKeys, { capture: true })
  watchReconnection(() => tell({ kind: "wake" }))
  watchUploads((name) => tell({ kind: "uploaded", name }))
  append(document.head, "<style></style>").textContent = styles ?? ""
  globalThis.c45 = { ...components, quick: mountQuick }
  dispatchEvent(new Event("c45-ready"))
}

/** @param {Carrier<Reply>} mount */
export default function (mount) {
  const { session, heard, language } = mount.data
  const isNewSession = session !== sure?.data.session // it knows nothing of this tab
  sure = mount
  if (language) useLanguage(language)
  if (!globalThis.c45) start(mount.data)
  acknowledge(isNewSession ? Infinity : heard)
  if (isNewSession) askToOpen({ ...keptWork(), uploading: lostUpload() })
  keepWork(mount.data)
}
