// The component on every page. It carries the channel, and brings the code of the others.

import { append, around, find, findAll, setHtml } from "../../player/browser/dom.js"
import { lightOnPointing } from "../../player/browser/lighting.js"
import { sendDown } from "../../player/browser/motion.js"
import { TreePane } from "../../player/browser/tree.js"
import { watchReconnection } from "../internals/streamlit.js"
import { askToOpen, followHistory, followServer, watchLink } from "./address.js"
import { acknowledge, tell } from "./channel.js"
import { mountPlayer, takeBundles } from "./host.js"
import { keepWork, keptWork } from "./storage.js"

/** @type {WeakMap<HTMLElement, TreePane[]>} */
const treePanes = new WeakMap()

/** @param {Mount<TreesData>} mount trees that have no steps, side by side and at one scale */
function mountTrees({ parentElement, data }) {
  if (!treePanes.has(parentElement)) {
    const root = append(parentElement, '<div class="c45 trees"></div>')
    const made = data.trees.map(() => new TreePane(append(root, '<div class="pane"></div>')))
    treePanes.set(parentElement, made)
    const again = append(root, '<button class="again">Send the case down again</button>')
    again.onclick = () => sendDown(made[0])
    new ResizeObserver(() => TreePane.fit(made)).observe(root)
  }
  const panes = treePanes.get(parentElement) ?? []
  find(parentElement, ".trees").style.setProperty("--height", `${data.height}px`)
  /** @param {MouseEvent | KeyboardEvent} event */
  function pick(event) {
    const step = around(event, "[data-step]")?.dataset.step
    if (step === undefined || ("key" in event && !["Enter", " "].includes(event.key))) return
    event.preventDefault()
    tell({ kind: "pick", node: Number(step) })
  }
  Object.assign(find(parentElement, ".trees"), { onclick: pick, onkeydown: pick })
  const marksBefore = panes[0].docks.firstChild
  for (const [side, pane] of panes.entries())
    pane.show(data.drawings[side], data.trees[side], data.docked)
  TreePane.fit(panes)
  if (panes[0].docks.firstChild !== marksBefore) sendDown(panes[0])
  return undefined
}

/** @param {Mount<NodeData>} mount a node's trial split and rows, as the player shows them */
function mountNode({ parentElement, data }) {
  if (!findAll(parentElement, ".still").length) {
    const parts = '<div class="trial"></div><div class="rows" tabindex="0"></div>'
    lightOnPointing(append(parentElement, `<div class="c45 still">${parts}</div>`))
  }
  const root = find(parentElement, ".still")
  root.classList.toggle("counted", data.isCounted)
  root.classList.toggle("scored", data.isScored)
  setHtml(find(root, ".trial"), data.trial)
  setHtml(find(root, ".rows"), data.rows)
  for (const row of findAll(root, "tr[tabindex]")) row.removeAttribute("tabindex")
  return undefined
}

/** @param {Mount<string>} mount formulas that have no rows to light, and so take no focus */
function mountWorking({ parentElement, data }) {
  const root =
    parentElement.querySelector(".c45") ?? append(parentElement, '<div class="c45"></div>')
  setHtml(root, data)
  for (const term of findAll(root, "[tabindex]")) term.removeAttribute("tabindex")
  return undefined
}

/** @param {Mount<null>} mount the link to the view, which follows every step while it is open */
function mountShare({ parentElement }) {
  if (findAll(parentElement, ".share").length) return undefined
  const root = append(
    parentElement,
    '<div class="share"><textarea readonly rows="3" aria-label="Link"></textarea><button>Copy</button></div>',
  )
  /** @type {HTMLTextAreaElement} */
  const field = find(root, "textarea")
  const button = find(root, "button")
  button.onclick = async () => {
    field.select()
    // A page that is not served securely has no clipboard, so the link is left selected.
    await navigator.clipboard?.writeText(field.value)
    button.textContent = navigator.clipboard ? "Copied" : "Now press Ctrl+C"
  }
  watchLink((link) => {
    if (field.value !== link) button.textContent = "Copy"
    field.value = link
  })
  return undefined
}

/** @param {Mount<ViewReply>} mount */
function mountQuick(mount) {
  acknowledge(mount)
  keepWork(mount.data)
  followServer(mount.data)
  takeBundles(mount.data)
  return undefined
}

/** @param {Mount<Reply>} mount */
export default function (mount) {
  const { pages, styles } = mount.data
  if (acknowledge(mount)) askToOpen(pages, keptWork())
  keepWork(mount.data)
  if (globalThis.c45) return
  followHistory(pages)
  watchReconnection(() => tell({ kind: "wake" }))
  append(document.head, "<style></style>").textContent = styles ?? ""
  globalThis.c45 = {
    quick: mountQuick,
    player: mountPlayer,
    trees: mountTrees,
    node: mountNode,
    working: mountWorking,
    share: mountShare,
  }
  dispatchEvent(new Event("c45-ready"))
}
