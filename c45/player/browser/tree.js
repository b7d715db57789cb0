// A pane with a tree in it: fitted to what has grown, and open to zooming and panning.

import { append, around, clamp, find, findAll, setHtml } from "./dom.js"
import { Drawing } from "./drawing.js"

const LARGEST_SCALE = 1.15
const SMALLEST_LEGIBLE = 0.62
const SMALLEST_OVERVIEW = 0.55 // with no node in focus, the whole matters more than the type
const WHEN_TOO_LARGE = 0.8 // the scale for a tree that has to be panned anyway
const PADDING = 6
const ROOM_FOR_MARKS = 84
const ROOM_FOR_ONE = 40
const ROOM_FOR_NOTICE = 20
const TREE = `
  <div class="tree">
    <div class="window"><div class="sheet"></div><div class="docks"></div></div>
    <pre hidden tabindex="0"></pre>
    <p class="unseen"></p>
    <div class="tools">
      <button name="in" aria-label="Zoom in" title="Zoom in (or Ctrl and the wheel)">+</button>
      <button name="out" aria-label="Zoom out" title="Zoom out">−</button>
      <button name="fit" title="Fit the whole drawing">Fit</button>
      <button name="words" title="The tree as text" aria-pressed="false">Text</button>
    </div>
  </div>`

export class TreePane {
  /** @type {Drawing | undefined} */
  #drawing
  /** @type {TreeState} */
  #state = { title: "", nodes: [], focus: null, marked: [], path: [], leaving: [], folded: "" }
  #view = { scale: 1, x: 0, y: 0 } // x and y are where the drawing's corner is in the window
  #room = { width: 0, height: 0, magnify: 1 }

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.title = append(parent, '<p class="title"></p>')
    this.root = append(parent, TREE)
    this.window = find(this.root, ".window")
    this.docks = find(this.root, ".docks")
    this.#hearPointer()
    this.#hearTools()
  }

  /**
   * Fits some panes at one scale.
   * @param {TreePane[]} all
   */
  static fit(all) {
    const panes = all.filter((pane) => !pane.root.hidden)
    if (!panes.length) return
    const scale = Math.min(...panes.map((pane) => pane.#wholeScale()))
    const isOverview = panes.every((pane) => pane.#state.focus === null)
    // On a projector the type must be larger, unless that would hide marks that have just arrived.
    const magnify = panes[0].#dockedNodes().length ? 1 : panes[0].#room.magnify
    const isLegible = scale >= (isOverview ? SMALLEST_OVERVIEW : SMALLEST_LEGIBLE * magnify)
    for (const pane of panes) pane.#settle(isLegible ? scale : WHEN_TOO_LARGE * pane.#room.magnify)
  }

  /**
   * `fit` must follow, once the page around the pane is as it will be.
   * @param {string} svg
   * @param {TreeState} state
   * @param {Record<number, string>} docked
   */
  show(svg, state, docked = {}) {
    if (svg !== this.#drawing?.source) this.#drawing = new Drawing(find(this.root, ".sheet"), svg)
    else if (state === this.#state) return this.#dock(docked)
    this.#state = state
    this.#drawing.reveal(state)
    this.title.textContent = state.title
    this.root.classList.toggle("lone", state.nodes.length === 1)
    const lines = state.nodes.map((node) => "    ".repeat(node.depth) + node.words)
    find(this.root, "pre").textContent = lines.join("\n")
    this.#dock(docked)
  }

  /** However small the type must then be. */
  fitWhole() {
    this.#settle(this.#wholeScale())
  }

  /**
   * The middle of a node's lower edge, in the window.
   * @param {number} node
   */
  foot(node) {
    const [{ scale, x, y }, { left, right, bottom }] = [this.#view, this.#extent([node])]
    return { x: x + ((left + right) / 2) * scale, y: y + bottom * scale }
  }

  /** @param {Record<number, string>} docked */
  #dock(docked) {
    const docks = Object.entries(docked).filter(([node]) => this.#drawing?.boxes.has(Number(node)))
    setHtml(
      this.docks,
      docks.map(([node, marks]) => `<div data-node="${node}">${marks}</div>`).join(""),
    )
  }

  /** @param {number[]} nodes */
  #extent(nodes = this.#state.nodes.map((node) => node.id)) {
    const boxes = nodes.flatMap((node) => this.#drawing?.boxes.get(node) ?? [])
    return {
      left: Math.min(...boxes.map((box) => box.left)),
      right: Math.max(...boxes.map((box) => box.right)),
      top: Math.min(...boxes.map((box) => box.top)),
      bottom: Math.max(...boxes.map((box) => box.bottom)),
    }
  }

  #dockedNodes() {
    return findAll(this.docks, "[data-node]").map((dock) => Number(dock.dataset.node))
  }

  #roomForMarks() {
    return this.docks.querySelector(".marks > :nth-child(3)") ? ROOM_FOR_MARKS : ROOM_FOR_ONE
  }

  #wholeScale() {
    const magnify = Number(getComputedStyle(this.root).getPropertyValue("--magnify")) || 1
    const { clientWidth: width, clientHeight: height } = this.window
    this.#room = { width, height, magnify }
    const [all, docked] = [this.#extent(), this.#dockedNodes()]
    const down = height - 2 * PADDING - (this.#state.folded ? ROOM_FOR_NOTICE : 0)
    return Math.min(
      LARGEST_SCALE * magnify,
      (width - 2 * PADDING) / (all.right - all.left),
      down / (all.bottom - all.top),
      docked.length
        ? (down - this.#roomForMarks()) / (this.#extent(docked).bottom - all.top)
        : Infinity,
    )
  }

  /**
   * Centres what fits. What does not is moved so that the focus is in view.
   * @param {number} scale
   */
  #settle(scale, focus = this.#state.focus ?? this.#state.nodes[0].id) {
    const { width, height } = this.#room
    const [all, docked] = [this.#extent(), this.#dockedNodes()]
    const wanted = this.#extent([focus, ...docked, ...this.#state.leaving])
    const under = docked.length ? this.#roomForMarks() : 0
    const [spareX, topY] = [width - (all.right - all.left) * scale, PADDING - all.top * scale]
    const centred = width / 2 - ((wanted.left + wanted.right) / 2) * scale
    const x =
      spareX >= 2 * PADDING - 1
        ? spareX / 2 - all.left * scale
        : clamp(centred, width - PADDING - all.right * scale, PADDING - all.left * scale)
    const isCutOff = spareX < 0 || (all.bottom - all.top) * scale > height
    const notice = isCutOff || this.#state.folded ? ROOM_FOR_NOTICE : 0
    const lowest = Math.min(topY + notice, height - PADDING - under - wanted.bottom * scale)
    const y = this.#state.leaving.length ? Math.max(lowest, notice - wanted.top * scale) : lowest
    this.#view = { scale, x, y }
    this.#paint()
  }

  #paint() {
    const { scale, x, y } = this.#view
    if (!this.#drawing || !(scale > 0)) return
    this.#drawing.svg.style.transform = `translate(${x}px, ${y}px) scale(${scale})`
    for (const dock of findAll(this.docks, "[data-node]")) {
      const { nodes } = this.#state
      const at = nodes.findIndex(({ id }) => id === Number(dock.dataset.node))
      const { left, right, bottom } = this.#extent([Number(dock.dataset.node)])
      // Under a test, a mark would seem to have taken one of its branches.
      dock.classList.toggle("beside", nodes[at + 1]?.depth > nodes[at]?.depth)
      dock.style.cssText = `left:${x + left * scale}px;top:${y + bottom * scale}px;--node-width:${(right - left) * scale}px`
    }
    const outside = this.#state.nodes.filter(({ id }) => {
      const { left, right, top, bottom } = this.#extent([id])
      const isBeside = x + left * scale < -1 || x + right * scale > this.#room.width + 1
      return isBeside || y + top * scale < -1 || y + bottom * scale > this.#room.height + 1
    }).length
    const unseen = outside
      ? `${outside} ${outside === 1 ? "node is" : "nodes are"} out of view`
      : ""
    setHtml(find(this.root, ".unseen"), [unseen, this.#state.folded].filter(Boolean).join("; "))
  }

  /** @param {number} factor */
  #zoom(factor, x = this.#room.width / 2, y = this.#room.height / 2) {
    const view = this.#view
    const scale = clamp(view.scale * factor, 0.02, 5)
    const grown = scale / view.scale
    this.#view = { scale, x: x - (x - view.x) * grown, y: y - (y - view.y) * grown }
    this.#paint()
  }

  #hearPointer() {
    let dragged = 0
    this.window.onpointerdown = () => {
      dragged = 0
    }
    this.window.onpointermove = (event) => {
      this.window.classList.toggle("dragged", event.buttons === 1)
      if (event.buttons !== 1) return
      dragged += Math.abs(event.movementX) + Math.abs(event.movementY)
      this.#view.x += event.movementX
      this.#view.y += event.movementY
      this.#paint()
    }
    this.window.onclick = (event) => {
      if (dragged >= 5) event.stopPropagation() // the end of a drag is not a click on a node
    }
    this.window.addEventListener("focusin", (event) => {
      const node = around(event, "g.node:focus-visible")
      if (node) this.#settle(this.#view.scale, Number(node.dataset.index))
    })
    this.window.onwheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return // a plain wheel scrolls; a pinch comes with Ctrl
      event.preventDefault()
      const corner = this.window.getBoundingClientRect()
      const factor = Math.exp(-clamp(event.deltaY, -30, 30) / 200)
      this.#zoom(factor, event.clientX - corner.left, event.clientY - corner.top)
    }
  }

  #hearTools() {
    const [text, words] = [find(this.root, "pre"), find(this.root, "[name=words]")]
    find(this.root, "[name=in]").onclick = () => this.#zoom(1.25)
    find(this.root, "[name=out]").onclick = () => this.#zoom(0.8)
    find(this.root, "[name=fit]").onclick = () => this.fitWhole()
    words.onclick = () => {
      words.ariaPressed = String(text.hidden)
      text.hidden = !text.hidden
    }
  }
}
