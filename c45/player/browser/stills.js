// The player's pictures, for pages that have no steps.

import { append, around, find, findAll, markIfTooWide, patchHtml, setHtml } from "./dom.js"
import { trHtml } from "./language.js"
import { lightOnPointing } from "./lighting.js"
import { sendDown } from "./motion.js"
import { TreePane } from "./tree.js"

/** @type {WeakMap<HTMLElement, TreePane[]>} */
const treePanes = new WeakMap()

/**
 * Side by side, and at one scale.
 * @param {HTMLElement} parent
 * @param {StillTrees} data
 * @param {(node: number) => void} picked
 */
export function showTrees(parent, data, picked) {
  if (!treePanes.has(parent)) {
    const root = append(parent, '<div class="c45 trees"></div>')
    const made = data.trees.map(() => new TreePane(append(root, '<div class="pane"></div>')))
    treePanes.set(parent, made)
    const again = `<button class="again">${trHtml("Send the case down again")}</button>`
    const key = append(
      find(root, ".pane"),
      `<p class="case-key">● ${trHtml("this case")} ${again}</p>`,
    )
    made[0].root.before(key) // near the root, where the case sets out
    find(key, ".again").onclick = () => sendDown(made[0])
    new ResizeObserver(() => TreePane.fit(made)).observe(root)
  }
  const panes = treePanes.get(parent) ?? []
  find(parent, ".trees").style.setProperty("--height", `${data.height}px`)
  /** @param {MouseEvent | KeyboardEvent} event */
  function pick(event) {
    const step = around(event, "[data-step]")?.dataset.step
    if (step === undefined || ("key" in event && !["Enter", " "].includes(event.key))) return
    event.preventDefault()
    picked(Number(step))
  }
  Object.assign(find(parent, ".trees"), { onclick: pick, onkeydown: pick })
  const iconsBefore = panes[0].docks.firstChild
  for (const [side, pane] of panes.entries())
    pane.show(data.drawings[side], data.trees[side], data.docked)
  TreePane.fit(panes)
  if (panes[0].docks.firstChild !== iconsBefore) sendDown(panes[0])
}

/**
 * A node's trial split and rows.
 * @param {HTMLElement} parent
 * @param {StillNode} data
 */
export function showNode(parent, data) {
  if (!findAll(parent, ".still").length) {
    const parts = '<div class="trial"></div><div class="rows" tabindex="0"></div>'
    lightOnPointing(append(parent, `<div class="c45 still">${parts}</div>`))
  }
  const root = find(parent, ".still")
  root.classList.toggle("counted", data.isCounted)
  root.classList.toggle("scored", data.isScored)
  setHtml(find(root, ".trial"), data.trial)
  setHtml(find(root, ".rows"), data.rows)
  markIfTooWide(find(root, ".rows"))
  for (const row of findAll(root, "tr[tabindex]")) row.removeAttribute("tabindex")
}

/**
 * Only beside a confusion matrix do these formulas have anything to light, and so take the focus.
 * @param {HTMLElement} parent
 * @param {string} markup
 * @param {(cell: number) => void} opened
 */
export function showWorking(parent, markup, opened) {
  if (!findAll(parent, ".c45").length) lightOnPointing(append(parent, '<div class="c45"></div>'))
  const root = find(parent, ".c45")
  const hasMatrix = markup.includes('class="matrix')
  root.classList.toggle("confusion", hasMatrix)
  // Patching keeps the focus on the cell that was pressed.
  patchHtml(root, markup)
  for (const term of findAll(root, hasMatrix ? "math [tabindex]" : "[tabindex]:not(.table)")) {
    term.removeAttribute("tabindex")
    if (!hasMatrix) term.removeAttribute("data-point")
  }
  root.onclick = (event) => {
    const cell = around(event, "[data-cell]")?.dataset.cell
    if (cell) opened(Number(cell))
  }
}
