// Graphviz's SVG, with just the nodes that have grown.

import { find, findAll, setText } from "./dom.js"
import { tr } from "./language.js"

const FOLDED_LINE = ".folded > text:last-of-type" // "+ n more nodes"
const TITLE_LINES = "[font-weight=bold]"
const BRANCH_LINE = ".child > text:first-of-type"
const LETTER_WIDTH = 6
const BORDER = 4 // Graphviz leaves this margin, and counts y upward from the bottom edge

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
    for (const each of findAll(parent, "title, .graph > polygon")) each.remove()
    /** @type {SVGGElement[]} */
    this.parts = findAll(parent, "g.node, g.edge")
    for (const part of this.parts) {
      part.dataset.index = part.id.slice(1)
      part.removeAttribute("id") // two trees may share a page
      if (part.matches(".node")) this.#prepare(part, height)
    }
  }

  /**
   * Reading the outline's own points needs no layout, unlike `getBBox`.
   * @param {SVGGElement} node
   * @param {number} height
   */
  #prepare(node, height) {
    const outline = find(node, "path")
    const numbers = (outline.getAttribute("d")?.match(/-?[\d.]+/g) ?? []).map(Number)
    const xs = numbers.filter((_, at) => at % 2 === 0)
    const ys = numbers.filter((_, at) => at % 2 === 1)
    const [left, right] = [Math.min(...xs), Math.max(...xs)]
    const lines = findAll(node, "text")
    // Graphviz placed the text by the server's fonts, which are not the reader's.
    for (const line of lines) {
      line.setAttribute("text-anchor", "middle")
      line.setAttribute("x", String((left + right) / 2))
    }
    const top = Math.min(...ys, Number(lines[0].getAttribute("y")) - 12)
    const [index, down] = [Number(node.dataset.index), height - BORDER]
    const label = node.querySelector(BRANCH_LINE)?.textContent ?? ""
    const overhang = Math.max(label.length * LETTER_WIDTH - (right - left), 0) / 2
    const box = {
      left: left + BORDER - overhang,
      right: right + BORDER + overhang,
      top: top + down,
    }
    this.boxes.set(index, { ...box, bottom: Math.max(...ys) + down })
    const titles = findAll(node, TITLE_LINES).map((line) => line.textContent ?? "")
    const folded = node.querySelector(FOLDED_LINE)?.textContent ?? ""
    this.#asDrawn.set(index, { titles, fill: outline.getAttribute("fill") ?? "", folded })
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
      for (const [at, line] of findAll(part, TITLE_LINES).entries()) setText(line, titles[at])
      find(part, "path").setAttribute("fill", fill)
      part.classList.toggle("current", highlighted.includes(index))
      const last = part.querySelector(FOLDED_LINE)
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
