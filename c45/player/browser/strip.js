// A node's stages. A cell shows its result once its step has been reached.

import { asHtml, findAll, setHtml, setText } from "./dom.js"

const MOST_ON_A_LINE = 12

export class Strip {
  #fittedTo = 0 // the width for which the cells were last arranged

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root
  }

  /**
   * @param {StripCell[]} cells
   * @param {number} step
   * @param {boolean} isHeld whether this step's answer is held back
   */
  draw(cells, step, isHeld) {
    const buttons = cells.map(({ title, first, key, measure }) => {
      const lit = key ? ` data-keys="${key}" data-point="${key}"` : ""
      const lead = measure ? `<small>${asHtml(measure)}:</small>` : ""
      return `${lead}<button data-step="${first}"${lit}><span>${asHtml(title)}</span><b></b><i></i></button>`
    })
    if (setHtml(this.root, buttons.join(""))) this.#fittedTo = 0
    findAll(this.root, "button").forEach((button, at) => {
      const { first, last, result, brief } = cells[at]
      const isDone = last < step || (last === step && !isHeld)
      const current = first <= step && step <= last ? "step" : null
      if (button.ariaCurrent !== current) button.ariaCurrent = current
      button.classList.toggle("done", isDone)
      setText(button.children[1], isDone ? result : "…")
      setText(button.children[2], isDone ? (brief ?? "") : "")
    })
  }

  /** Cells that are too many for one line become brief, and wrap. Very many scroll as well. */
  fit() {
    const { root } = this
    if (this.#fittedTo !== innerWidth) {
      this.#fittedTo = innerWidth
      const areMany = root.children.length > MOST_ON_A_LINE // which saves measuring them
      root.classList.toggle("brief", areMany)
      if (!areMany && root.scrollWidth > root.clientWidth) root.classList.add("brief")
    }
    const current = /** @type {HTMLElement | null} */ (root.querySelector("[aria-current]"))
    if (!current) return
    const { offsetLeft: left, offsetTop: top, offsetWidth: width, offsetHeight: height } = current
    if (left < root.scrollLeft || left + width > root.scrollLeft + root.clientWidth)
      root.scrollLeft = left - (root.clientWidth - width) / 2
    if (top < root.scrollTop || top + height > root.scrollTop + root.clientHeight)
      root.scrollTop = top + height - root.clientHeight
  }
}
