// Shows Graphviz's SVG: reveals nodes as they grow, marks the path, zooms, pans and reports clicks.
const LARGEST_SCALE = 1.15
const SMALLEST_LEGIBLE = 0.7
const SMALLEST_OVERVIEW = 0.55 // with no node in focus, the whole matters more than the type
const WHEN_TOO_LARGE = 0.88 // the scale for a tree that has to be panned anyway
const MARGIN = 50
const MARKUP = `
  <div class="tree">
    <div class="window"></div>
    <div class="tools">
      <button name="in" aria-label="Zoom in" title="Zoom in">+</button>
      <button name="out" aria-label="Zoom out" title="Zoom out">−</button>
      <button name="fit" title="Fit the whole drawing">Fit</button>
      <button name="words" title="The tree as text" aria-pressed="false">Text</button>
    </div>
    <pre hidden tabindex="0"></pre>
    <p class="folded"></p>
  </div>`

function create(parent) {
  parent.insertAdjacentHTML("beforeend", MARKUP)
  const root = parent.lastElementChild
  const [pane, text] = [root.querySelector(".window"), root.querySelector("pre")]
  const self = { data: null, svg: null, view: null, room: null }

  function load(source) {
    pane.innerHTML = source
    self.svg = pane.querySelector("svg")
    self.size = { width: self.svg.viewBox.baseVal.width, height: self.svg.viewBox.baseVal.height }
    self.view = null
    self.svg.ariaLabel = "Decision tree"
    self.svg.setAttribute("role", "group")
    for (const each of pane.querySelectorAll("title, .graph > polygon")) each.remove()
    for (const node of pane.querySelectorAll("g.node, g.edge")) {
      node.dataset.index = node.id.slice(1)
      node.removeAttribute("id") // two trees may share a page
    }
    for (const node of pane.querySelectorAll("g.node")) {
      node.box = node.querySelector("path").getBBox()
      const title = node.querySelector("text")
      node.drawn = { title: title.textContent, fill: node.querySelector("path").getAttribute("fill") }
      for (const line of node.querySelectorAll("text")) {
        line.setAttribute("text-anchor", "middle")
        line.setAttribute("x", node.box.x + node.box.width / 2)
      }
    }
  }

  function reveal({ nodes, marked, path, clickable, folded }) {
    const grown = new Map(nodes.map((node) => [node.id, node]))
    for (const element of pane.querySelectorAll("g.node, g.edge")) {
      const index = Number(element.dataset.index)
      const node = grown.get(index)
      element.classList.toggle("off", !node)
      element.classList.toggle("path", path.includes(index))
      if (!node || !element.drawn) continue
      const { title, fill } = { ...element.drawn, ...node }
      element.querySelector("text").textContent = title
      element.querySelector("path").setAttribute("fill", fill)
      element.classList.toggle("current", marked.includes(index))
      element.classList.toggle("open", title === "?" && "title" in node)
      element.ariaLabel = node.words
      element.setAttribute("role", clickable ? "button" : "img")
      if (clickable) element.tabIndex = 0
    }
    text.textContent = nodes.map((node) => "    ".repeat(node.depth) + node.words).join("\n")
    root.querySelector(".folded").textContent = folded ? `${folded} distant nodes are folded away.` : ""
  }

  function fit(smallest) {
    const [width, height] = self.data.frame
    const largest = LARGEST_SCALE * self.room.magnify
    const whole = Math.min(self.room.width / width, self.room.height / height, largest)
    const scale = whole >= smallest ? whole : WHEN_TOO_LARGE * self.room.magnify
    const seen = self.room.width / scale
    const box = boxOf(self.data.focus ?? self.data.nodes[0].id)
    const spare = self.size.width - seen
    const x = spare > 0 && box ? Math.max(0, Math.min(box.x + (box.width - seen) / 2, spare)) : spare / 2
    self.view = { scale, x, y: 0 }
  }

  function boxOf(index) {
    return pane.querySelector(`g.node[data-index="${index}"]`)?.box
  }

  function keepInView(index) {
    const box = boxOf(index)
    if (!box) return
    const { view, room, size } = self
    const slide = (start, length, low, high, limit) => {
      if (low >= start && high <= start + length) return start
      const margin = Math.min(MARGIN, (length - (high - low)) / 2)
      const moved = low < start ? low - margin : high + margin - length
      return length < limit ? Math.max(0, Math.min(moved, limit - length)) : moved
    }
    // Graphviz counts y upward from the bottom edge, inside a 4-point border.
    const [left, top] = [box.x + 4, box.y + size.height - 4]
    view.x = slide(view.x, room.width / view.scale, left, left + box.width, size.width)
    view.y = slide(view.y, room.height / view.scale, top, top + box.height, size.height)
  }

  function paint() {
    const { x, y, scale } = self.view
    self.svg.setAttribute("viewBox", [x, y, self.room.width / scale, self.room.height / scale].join(" "))
  }

  function settle() {
    if (!self.room?.width) return
    if (!self.view) fit(self.data.focus === null ? SMALLEST_OVERVIEW : SMALLEST_LEGIBLE)
    keepInView(self.data.focus ?? self.data.nodes[0].id)
    paint()
  }

  function zoom(factor, x = self.room.width / 2, y = self.room.height / 2) {
    const { view } = self
    const scale = Math.max(0.05, Math.min(view.scale * factor, 5))
    view.x += x / view.scale - x / scale
    view.y += y / view.scale - y / scale
    view.scale = scale
    paint()
  }

  function choose(event) {
    const node = event.target.closest("g.node")
    if (node && self.data.clickable) self.report("node", Number(node.dataset.index))
  }

  let dragged = 0
  pane.onpointerdown = () => (dragged = 0)
  pane.onpointermove = (event) => {
    if (event.buttons !== 1) return
    dragged += Math.abs(event.movementX) + Math.abs(event.movementY)
    self.view.x -= event.movementX / self.view.scale
    self.view.y -= event.movementY / self.view.scale
    paint()
  }
  pane.onclick = (event) => dragged < 5 && choose(event)
  pane.onkeydown = (event) => event.key === "Enter" && choose(event)
  pane.addEventListener("focusin", (event) => (keepInView(event.target.dataset.index), paint()))
  pane.onwheel = (event) => {
    event.preventDefault()
    const corner = pane.getBoundingClientRect()
    zoom(event.deltaY > 0 ? 0.87 : 1.15, event.clientX - corner.left, event.clientY - corner.top)
  }
  const tools = {
    in: () => zoom(1.25),
    out: () => zoom(0.8),
    fit: () => (fit(0), paint()),
    words: (button) => (button.ariaPressed = !(text.hidden = !text.hidden)),
  }
  for (const button of root.querySelectorAll("button")) button.onclick = () => tools[button.name](button)

  new ResizeObserver(([{ contentRect }]) => {
    const magnify = Number(getComputedStyle(root).getPropertyValue("--magnify")) || 1
    self.room = { width: contentRect.width, height: contentRect.height, magnify }
    self.view = null
    settle()
  }).observe(pane)

  function present(data) {
    const before = self.data
    self.data = data
    root.style.setProperty("--height", `${data.height}px`)
    if (data.svg !== before?.svg) load(data.svg)
    if (String(data.frame) !== String(before?.frame)) self.view = null
    reveal(data)
    if (!self.view || data.focus !== before?.focus) settle()
  }

  // On a page with steps, the picture for the next step comes along with the current one.
  const current = () => self.pictures.find((each) => each.step === self.step) ?? self.pictures[0]
  document.addEventListener("step-shown", function follow({ detail }) {
    if (!root.isConnected) return document.removeEventListener("step-shown", follow)
    self.step = detail
    if (current().step === detail) present(current())
  })
  self.update = (pictures, report) => {
    Object.assign(self, { report, pictures: pictures.map((each) => ({ ...pictures[0], ...each })) })
    present(current())
  }
  return self
}

export default function ({ parentElement, data, setTriggerValue }) {
  parentElement.tree ??= create(parentElement)
  parentElement.tree.update(data, setTriggerValue)
}
