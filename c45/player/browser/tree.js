// A pane with a tree in it: fitted to what has grown, and open to zooming and panning.

import { append, around, clamp, find, findAll, setHtml, setText } from "./dom.js"
import { Drawing } from "./drawing.js"
import { plural, trHtml, trQuoted } from "./language.js"

// The forms of a drawing: with counts, without them, and with its leaves in several rows.
const FULL = 0
const BRIEF = 1
const NARROW = 2
// The scales at which each drawing's smallest type has 11 pixels.
const SMALLEST_FULL = 1
const SMALLEST_BRIEF = 11 / 12
const LARGEST_SCALE = 1.25
const PADDING = 6
const ROOM_FOR_ICONS = 84
const ROOM_FOR_ONE = 40
const ROOM_FOR_NOTICE = 20 // each has a line of its own
const ROOM_FOR_TOOLS = 44
const treeHtml = () => `
  <div class="tree">
    <div class="window"><div class="sheet"></div><div class="docks"></div></div>
    <pre hidden tabindex="0"></pre>
    <p class="unseen"></p>
    <div class="tools">
      <button name="in" aria-label=${trQuoted("Zoom in")} title=${trQuoted("Zoom in (or Ctrl and the wheel)")}>+</button>
      <button name="out" aria-label=${trQuoted("Zoom out")} title=${trQuoted("Zoom out")}>−</button>
      <button name="fit" title=${trQuoted("Fit the whole drawing")}>${trHtml("Fit")}</button>
      <button name="counts" title=${trQuoted("Show the counts, which need more room")} aria-pressed="false" hidden>123<span class="spoken"> ${trHtml("Counts")}</span></button>
      <button name="words" title=${trQuoted("The tree as text")} aria-pressed="false">${trHtml("Text")}</button>
    </div>
  </div>`

export class TreePane {
  /** @type {Drawn} */
  #sources = ["", ""]
  /** @type {Drawing[]} each is made when it is first needed */
  #drawings = []
  /** @type {Drawing | undefined} the one on show */
  #drawing
  /** @type {TreeState} */
  #state = { title: "", nodes: [], focus: null, highlighted: [], path: [], leaving: [], folded: "" }
  #view = { scale: 1, x: 0, y: 0 } // x and y are where the drawing's corner is in the window
  #room = { width: 0, height: 0, magnify: 1 }

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.title = append(parent, '<p class="title"></p>')
    this.root = append(parent, treeHtml())
    this.window = find(this.root, ".window")
    this.docks = find(this.root, ".docks")
    this.counts = find(this.root, "[name=counts]")
    this.#hearPointer()
    this.#hearTools()
  }

  /**
   * Trees that are drawn alike and are whole share a scale, so that they can be compared.
   * @param {TreePane[]} all
   */
  static fit(all) {
    const panes = all.filter((pane) => !pane.root.hidden)
    const fits = panes.map((pane) => pane.#bestFit())
    panes.forEach((pane, at) => {
      const alike = fits.filter((each) => each.isWhole && each.form === fits[at].form)
      const scales = fits[at].isWhole ? alike.map((each) => each.scale) : [fits[at].scale]
      pane.#use(fits[at].form)
      pane.#settle(Math.min(...scales))
      pane.#fitIcons()
    })
  }

  /**
   * `fit` must follow, once the page around the pane is as it will be.
   * @param {Drawn} sources
   * @param {TreeState} state
   * @param {Record<number, string>} docked
   */
  show(sources, state, docked = {}) {
    if (sources[0] !== this.#sources[0]) this.#drawings = []
    this.#sources = sources
    const docks = Object.entries(docked).filter(([node]) =>
      state.nodes.some(({ id }) => id === Number(node)),
    )
    const icons = docks.map(([node, each]) => `<div data-node="${node}">${each}</div>`)
    setHtml(this.docks, icons.join(""))
    if (state === this.#state) return
    this.#state = state
    setText(this.title, state.title)
    this.root.classList.toggle("lone", state.nodes.length === 1)
    const lines = state.nodes.map((node) => "    ".repeat(node.depth) + node.words)
    setText(find(this.root, "pre"), lines.join("\n"))
  }

  /**
   * The least room in which all the nodes on show can be read, or none if no room is enough.
   * @param {number} most the width that it may have, before it must become narrower and taller
   */
  needs(most) {
    const sizes = this.#briefForms().map((form) => {
      const { left, right, top, bottom } = this.#extent(undefined, this.#made(form))
      const notice = this.#state.folded ? ROOM_FOR_NOTICE : 0
      return {
        width: (right - left) * SMALLEST_BRIEF + 2 * PADDING + ROOM_FOR_TOOLS,
        height: (bottom - top) * SMALLEST_BRIEF + 2 * PADDING + notice + 3,
      }
    })
    return sizes.find(({ width }) => width <= most) ?? { width: 0, height: 0 }
  }

  /**
   * The middle of a node's lower edge, in the window.
   * @param {number} node
   */
  foot(node) {
    const [{ scale, x, y }, { left, right, bottom }] = [this.#view, this.#extent([node])]
    return { x: x + ((left + right) / 2) * scale, y: y + bottom * scale }
  }

  #briefForms() {
    return this.#sources[NARROW] ? [BRIEF, NARROW] : [BRIEF]
  }

  /** @param {number} form */
  #made(form) {
    this.#drawings[form] ??= new Drawing(this.#sources[form] ?? "")
    return this.#drawings[form]
  }

  /** @param {number} form */
  #use(form) {
    const drawing = this.#made(form)
    drawing.reveal(this.#state)
    if (drawing !== this.#drawing) find(this.root, ".sheet").replaceChildren(drawing.svg)
    this.#drawing = drawing
    this.counts.hidden = form === FULL && this.counts.ariaPressed !== "true"
  }

  /** With its counts if they fit, and else without. A tree that is still too large is cropped. */
  #bestFit() {
    const magnify = Number(getComputedStyle(this.root).getPropertyValue("--magnify")) || 1
    this.#room = { width: this.window.clientWidth, height: this.window.clientHeight, magnify }
    const full = this.#wholeScale(this.#made(FULL))
    if (full >= SMALLEST_FULL) return { form: FULL, isWhole: true, scale: full }
    const cropped = { form: FULL, isWhole: false, scale: SMALLEST_FULL }
    if (this.counts.ariaPressed === "true") return cropped
    // Many icons need the wider nodes to stand under, and the room that lower leaves would take.
    const hasIcons = Boolean(this.docks.querySelector(".icons > :nth-child(2)"))
    const forms = hasIcons ? [BRIEF] : this.#briefForms()
    const scales = forms.map((form) => this.#wholeScale(this.#made(form)))
    const whole = scales.findIndex((scale) => scale >= SMALLEST_BRIEF)
    if (whole >= 0) return { form: forms[whole], isWhole: true, scale: scales[whole] }
    if (hasIcons) return cropped
    return {
      form: forms[scales.indexOf(Math.max(...scales))],
      isWhole: false,
      scale: SMALLEST_BRIEF,
    }
  }

  /** Icons that would cover a node or leave the pane become dots, or else leave it to the counts. */
  #fitIcons() {
    const groups = findAll(this.docks, ".icons, .case")
    for (const icons of groups) icons.classList.remove("dots", "none")
    for (const fallback of groups.length ? ["dots", "none"] : []) {
      for (const icons of groups.filter((each) => !this.#isClear(each)))
        icons.classList.add(fallback)
    }
  }

  /** @param {HTMLElement} icons */
  #isClear(icons) {
    const corner = this.window.getBoundingClientRect()
    const { scale, x, y } = this.#view
    // An icon may be on its way, so this asks where it will come to rest.
    const dock = (icons.offsetParent ?? icons).getBoundingClientRect()
    const boxes = findAll(icons, ":scope > *").map(
      (each) =>
        new DOMRect(
          dock.left + each.offsetLeft,
          dock.top + each.offsetTop,
          each.offsetWidth,
          each.offsetHeight,
        ),
    )
    const left = (Math.min(...boxes.map((box) => box.left)) - corner.left - x) / scale
    const right = (Math.max(...boxes.map((box) => box.right)) - corner.left - x) / scale
    const top = (boxes[0].top - corner.top - y) / scale
    const lowest = Math.max(...boxes.map((box) => box.bottom))
    const bottom = (lowest - corner.top - y) / scale
    const others = this.#state.nodes.filter(
      ({ id }) => String(id) !== icons.parentElement?.dataset.node,
    )
    const coversNode = others.some(({ id }) => {
      const node = this.#extent([id])
      return (
        node.left < right - 2 && left < node.right - 2 && node.top < bottom && top < node.bottom - 2
      )
    })
    return !coversNode && lowest <= corner.bottom
  }

  /** @param {number[]} nodes */
  #extent(nodes = this.#state.nodes.map((node) => node.id), drawing = this.#drawing) {
    return (drawing ?? this.#made(FULL)).extent(nodes)
  }

  /** @param {number} node */
  #childrenOf(node) {
    const [parent, ...later] = this.#state.nodes.filter(({ id }) => id >= node)
    const end = later.findIndex(({ depth }) => depth <= parent.depth)
    const below = end < 0 ? later : later.slice(0, end)
    return below.filter(({ depth }) => depth === parent.depth + 1).map(({ id }) => id)
  }

  #dockedNodes() {
    return findAll(this.docks, "[data-node]").map((dock) => Number(dock.dataset.node))
  }

  #roomForIcons() {
    return this.docks.querySelector(".icons > :nth-child(3)") ? ROOM_FOR_ICONS : ROOM_FOR_ONE
  }

  #wholeScale(drawing = this.#drawing) {
    const { width, height, magnify } = this.#room
    const [all, docked] = [this.#extent(undefined, drawing), this.#dockedNodes()]
    const down = height - 2 * PADDING - (this.#state.folded ? ROOM_FOR_NOTICE : 0)
    return Math.min(
      LARGEST_SCALE * magnify,
      (width - 2 * PADDING) / (all.right - all.left),
      down / (all.bottom - all.top),
      docked.length
        ? (down - this.#roomForIcons()) / (this.#extent(docked, drawing).bottom - all.top)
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
    const under = docked.length ? this.#roomForIcons() : 0
    const [spareX, topY] = [width - (all.right - all.left) * scale, PADDING - all.top * scale]
    const centred = width / 2 - ((wanted.left + wanted.right) / 2) * scale
    const x =
      spareX >= 0
        ? spareX / 2 - all.left * scale
        : clamp(centred, width - PADDING - all.right * scale, PADDING - all.left * scale)
    const isCutOff = spareX < 0 || (all.bottom - all.top) * scale > height
    const notice = ROOM_FOR_NOTICE * [isCutOff, this.#state.folded].filter(Boolean).length
    const { bottom } = this.#extent([focus, ...this.#childrenOf(focus)])
    const foot = Math.max(wanted.bottom * scale + under, bottom * scale)
    const lowest = Math.min(topY + notice, height - PADDING - foot)
    const y = this.#state.leaving.length ? Math.max(lowest, notice - wanted.top * scale) : lowest
    // Its branches may be too wide or too tall for the window, and then the node itself comes first.
    const node = this.#extent([focus])
    this.#view = {
      scale,
      x: clamp(x, -node.left * scale, width - node.right * scale),
      y: clamp(y, notice - node.top * scale, height - node.bottom * scale),
    }
    this.#paint()
  }

  #paint() {
    const { scale, x, y } = this.#view
    if (!this.#drawing || !(scale > 0)) return
    this.#drawing.svg.style.transform = `translate(${x}px, ${y}px) scale(${scale})`
    for (const dock of findAll(this.docks, "[data-node]")) {
      const node = Number(dock.dataset.node)
      const { left, right, top, bottom } = this.#extent([node])
      // Under a test, an icon would seem to have taken one of its branches.
      dock.classList.toggle("beside", this.#childrenOf(node).length > 0)
      dock.style.cssText = `left:${x + left * scale}px;top:${y + bottom * scale}px;--node-width:${(right - left) * scale}px;--node-height:${(bottom - top) * scale}px`
    }
    const outside = this.#state.nodes.filter(({ id }) => {
      const { left, right, top, bottom } = this.#extent([id])
      const isBeside = x + left * scale < -1 || x + right * scale > this.#room.width + 1
      return isBeside || y + top * scale < -1 || y + bottom * scale > this.#room.height + 1
    }).length
    const unseen = outside
      ? plural("{count} node is out of view", "{count} nodes are out of view", outside)
      : ""
    setText(find(this.root, ".unseen"), [unseen, this.#state.folded].filter(Boolean).join("\n"))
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
    find(this.root, "[name=fit]").onclick = () => this.#settle(this.#wholeScale())
    this.counts.onclick = () => {
      this.counts.ariaPressed = String(this.counts.ariaPressed !== "true")
      TreePane.fit([this])
    }
    words.onclick = () => {
      words.ariaPressed = String(text.hidden)
      text.hidden = !text.hidden
    }
  }
}
