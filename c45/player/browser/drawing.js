// Graphviz's SVG, with just the nodes that have grown.

import { find, findAll } from "./dom.js"

const FOLDED_LINE = 'text[fill="#222223"]' // "+ n more nodes"
const BORDER = 4 // Graphviz leaves this margin, and counts y upward from the bottom edge

/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

export class Drawing {
  /** @type {Map<number, Box>} */
  boxes = new Map()
  /** @type {Map<number, {title: string, fill: string, folded: string}>} */
  #asDrawn = new Map()

  /**
   * @param {HTMLElement} parent
   * @param {string} source
   */
  constructor(parent, source) {
    parent.innerHTML = source
    this.source = source
    /** @type {SVGSVGElement} */
    this.svg = find(parent, "svg")
    const { width, height } = this.svg.viewBox.baseVal
    Object.assign(this.svg.style, { width: `${width}px`, height: `${height}px` })
    this.svg.ariaLabel = "Decision tree"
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
    const box = { left: left + BORDER, right: right + BORDER, top: top + down }
    this.boxes.set(index, { ...box, bottom: Math.max(...ys) + down })
    const title = find(node, "[font-weight=bold]").textContent ?? ""
    const folded = node.querySelector(FOLDED_LINE)?.textContent ?? ""
    this.#asDrawn.set(index, { title, fill: outline.getAttribute("fill") ?? "", folded })
  }

  /** @param {TreeState} state */
  reveal({ nodes, marked, path, leaving }) {
    const grown = new Map(nodes.map((node) => [node.id, node]))
    for (const part of this.parts) {
      const index = Number(part.dataset.index)
      const node = grown.get(index)
      const drawn = this.#asDrawn.get(index)
      part.classList.toggle("off", !node)
      part.classList.toggle("path", path.includes(index))
      part.classList.toggle("leaving", leaving.includes(index))
      if (!node || !drawn || part.matches(".edge")) continue
      const { title, fill, folded } = { ...drawn, ...node }
      const heading = find(part, "[font-weight=bold]")
      if (heading.textContent !== title) heading.textContent = title
      find(part, "path").setAttribute("fill", fill)
      part.classList.toggle("current", marked.includes(index))
      const last = part.querySelector(FOLDED_LINE)
      if (last) last.textContent = folded
      part.ariaLabel = node.words
      part.role = node.step === undefined ? "img" : "button"
      if (node.step === undefined) {
        part.removeAttribute("data-step")
        part.removeAttribute("tabindex")
      } else {
        part.dataset.step = String(node.step)
        part.tabIndex = 0
      }
    }
  }
}
