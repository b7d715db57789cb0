// What a page can show with `ui.component`, by name. One may return a function that closes it.

import { append, find, findAll } from "../../player/browser/dom.js"
import { tr, trHtml, trQuoted } from "../../player/browser/language.js"
import { showNode, showTrees, showWorking } from "../../player/browser/stills.js"
import { watchLink } from "./address.js"
import { tell } from "./channel.js"
import { mountPlayer } from "./playing.js"

/** @type {Components} */
export const components = {
  player: mountPlayer,
  trees: (at) => showTrees(at.parentElement, at.data, (node) => tell({ kind: "pick", node })),
  node: (at) => showNode(at.parentElement, at.data),
  working: (at) => showWorking(at.parentElement, at.data, (cell) => tell({ kind: "cell", cell })),
  share: mountShare,
}

/** @param {Mount<null>} mount the link to the view, which follows every step while it is open */
function mountShare({ parentElement }) {
  if (findAll(parentElement, ".share").length) return
  const root = append(
    parentElement,
    `<div class="share">
      <textarea readonly rows="3" aria-label=${trQuoted("Link")}></textarea><button>${trHtml("Copy")}</button>
    </div>`,
  )
  /** @type {HTMLTextAreaElement} */
  const field = find(root, "textarea")
  const button = find(root, "button")
  button.onclick = async () => {
    field.select()
    // A page that is not served securely has no clipboard, so the link is left selected.
    await navigator.clipboard?.writeText(field.value)
    button.textContent = navigator.clipboard ? tr("Copied") : tr("Now press Ctrl+C")
  }
  watchLink((link) => {
    if (field.value !== link) button.textContent = tr("Copy")
    field.value = link
  })
}
