// A drawing from `document/trees/screen.py`, with just the nodes that have grown.

import { find, findAll, setText } from "./dom.js"
import { tr } from "./language.js"

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

export class Drawing {
  /** @type {Map<number, Box>} */
  boxes = new Map()
  /** @type {Map<number, {titles: string[], fill: string, folded: string}>} */
  #asDrawn = new Map()

  /** @type {TreeState | undefined} */
  #revealed

  /** @param {string} source */
  constructor(source) {
    const parent = document.createElement("div")
    parent.innerHTML = source
    /** @type {SVGSVGElement} */
    this.svg = find(parent, "svg")
    const { width, height } = this.svg.viewBox.baseVal
    Object.assign(this.svg.style, { width: `${width}px`, height: `${height}px` })
    this.svg.ariaLabel = tr("Decision tree")
    this.svg.role = "group"
    /** @type {SVGGElement[]} */
    this.parts = findAll(parent, "g.node, g.edge")
    for (const node of this.parts.filter((part) => part.matches(".node"))) this.#note(node)
  }

  /**
   * Reading the frame's own attributes needs no layout, unlike `getBBox`.
   * @param {SVGGElement} node
   */
  #note(node) {
    /** @type {SVGRectElement} */
    const frame = find(node, ".outline")
    const { e: middle, f: top } = node.transform.baseVal[0].matrix
    const half = frame.width.baseVal.value / 2
    const bottom = top + frame.y.baseVal.value + frame.height.baseVal.value
    const index = Number(node.dataset.index)
    this.boxes.set(index, { left: middle - half, right: middle + half, top, bottom })
    const titles = findAll(node, ".title-line").map((line) => line.textContent ?? "")
    const folded = node.querySelector(".folded-line")?.textContent ?? ""
    this.#asDrawn.set(index, { titles, fill: frame.getAttribute("fill") ?? "", folded })
  }

  /** @param {number[]} nodes */
  extent(nodes) {
    const boxes = nodes.flatMap((node) => this.boxes.get(node) ?? [])
    return {
      left: Math.min(...boxes.map((box) => box.left)),
      right: Math.max(...boxes.map((box) => box.right)),
      top: Math.min(...boxes.map((box) => box.top)),
      bottom: Math.max(...boxes.map((box) => box.bottom)),
    }
  }

  /** @param {TreeState} state */
  reveal(state) {
    if (state === this.#revealed) return
    this.#revealed = state
    const { nodes, highlighted, path, leaving } = state
    const grown = new Map(nodes.map((node) => [node.id, node]))
    for (const part of this.parts) {
      const index = Number(part.dataset.index)
      const node = grown.get(index)
      const drawn = this.#asDrawn.get(index)
      part.classList.toggle("off", !node)
      part.classList.toggle("path", path.includes(index))
      part.classList.toggle("leaving", leaving.includes(index))
      if (!node || !drawn || part.matches(".edge")) continue
      const { fill, folded } = { ...drawn, ...node }
      const titles = node.title ? [node.title, ""] : drawn.titles
      for (const [at, line] of findAll(part, ".title-line").entries()) setText(line, titles[at])
      find(part, ".outline").setAttribute("fill", fill)
      part.classList.toggle("current", highlighted.includes(index))
      const last = part.querySelector(".folded-line")
      if (last) setText(last, folded)
      // A button's name has the text that it shows, so that it can be called by voice.
      const isButton = node.step !== undefined
      part.role = isButton ? "button" : "img"
      const shown = findAll(part, "text").map((line) => line.textContent)
      part.ariaLabel = isButton ? `${shown.join(" ")}. ${node.words}` : node.words
      if (!isButton) {
        part.removeAttribute("data-step")
        part.removeAttribute("tabindex")
      } else {
        part.dataset.step = String(node.step)
        part.tabIndex = 0
      }
    }
  }
}
