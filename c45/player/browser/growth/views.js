// The views under the tree: Rows, Plot, and Pseudocode with its Python. Only the open one is drawn.

import { append, around, asHtml, find, findAll, markIfTooWide, patchHtml } from "../dom.js"
import { trHtml, trQuoted } from "../language.js"
import { Plot } from "./plot.js"

const viewsHtml = () => `
  <div class="views">
    <div class="tabs" role="group" aria-label=${trQuoted("View")}>
      <button name="rows">${trHtml("Rows")}</button><button name="plot">${trHtml("Plot")}</button><button name="code">${trHtml("Pseudocode")}</button>
      <button name="python" hidden>${trHtml("In Python (plain.py)")}</button>
    </div>
    <p class="note no-python" hidden>${trHtml("plain.py follows only the usual settings of C4.5, so this is the pseudocode.")}</p>
    <div class="rows"></div><div class="plot"></div><ol class="code"></ol>
    <ol class="python" tabindex="0" aria-label=${trQuoted("All of C4.5 in Python: plain.py")}></ol>
  </div>`

export class Views {
  /** @type {[Frame, Partial<CutPart>] | undefined} */
  #shown
  /** @type {Plot | undefined} */
  #plot
  #open = ""
  #wasScrolled = false // asking the element would force a layout

  /**
   * @param {HTMLElement} parent
   * @param {Header} header
   * @param {import("../store.js").Store} store
   */
  constructor(parent, header, store) {
    this.root = append(parent, viewsHtml())
    this.store = store
    this.header = header
    this.rows = find(this.root, ".rows")
    const lines = header.pseudocode ?? []
    const items = lines.map(([stage, line]) => `<li data-stage="${stage}">${asHtml(line)}</li>`)
    find(this.root, ".code").innerHTML = items.join("")
    find(this.root, "[name=plot]").hidden = !header.hasPlot
    this.rows.onscroll = () => {
      this.#wasScrolled = this.rows.scrollTop > 0
    }
    this.rows.onclick = (event) => this.#showMore(around(event, "[data-rows]"))
  }

  /** @param {(tab: string) => void} listener the rows, being the usual view, are "" */
  onChoice(listener) {
    for (const tab of findAll(this.root, ".tabs button")) {
      tab.onclick = () => {
        this.open(tab.getAttribute("name") ?? "")
        listener(this.#open === "rows" ? "" : this.#open)
      }
    }
  }

  /**
   * @param {Frame} frame
   * @param {Partial<CutPart>} tried
   */
  show(frame, tried) {
    this.#shown = [frame, tried]
    if (this.#open === "rows" && patchHtml(this.rows, tried.rows)) {
      if (this.#wasScrolled) this.rows.scrollTop = 0
      markIfTooWide(this.rows)
    }
    if (this.#open === "plot") this.#drawPlot()
    if (this.#open === "python") this.#markPython()
    for (const line of findAll(this.root, ".code li")) {
      line.ariaCurrent = line.dataset.stage === frame.stage ? "step" : null
    }
  }

  /** @param {string} wanted */
  open(wanted) {
    const name = this.#nearestTo(wanted)
    find(this.root, ".no-python").hidden = !(wanted === "python" && name === "code")
    if (name === this.#open) return
    const isCode = name === "code" || name === "python"
    find(this.root, "[name=python]").hidden = !(isCode && this.header.hasPython)
    this.#open = name
    for (const tab of findAll(this.root, ".tabs button")) {
      const its = tab.getAttribute("name")
      tab.ariaPressed = String(its === name)
      find(this.root, `.${its}`).hidden = its !== name
    }
    if (this.#shown) this.show(...this.#shown)
  }

  /** @param {string} wanted a table may have no plot, and some settings have no Python */
  #nearestTo(wanted) {
    if (wanted === "plot" && this.header.hasPlot) return "plot"
    if (wanted === "python" && this.header.hasPython) return "python"
    return wanted === "python" || wanted === "code" ? "code" : "rows"
  }

  async #markPython() {
    const list = find(this.root, ".python")
    if (!list.children.length) {
      /** @type {string[]} */
      const texts = (await this.store.get("python/0"))?.lines ?? []
      list.innerHTML = texts.map((line) => `<li>${asHtml(line)}</li>`).join("")
    }
    const numbers = this.#shown?.[0].pythonLines ?? []
    const lines = findAll(list, "li")
    const highlighted = numbers.map((number) => lines[number - 1])
    for (const line of lines) line.ariaCurrent = highlighted.includes(line) ? "step" : null
    const first = highlighted[0]
    const last = highlighted.at(-1)
    if (!last) return
    // Only the list may scroll. `scrollIntoView` would move the page too.
    const spareRoom = list.clientHeight - (last.offsetTop + last.offsetHeight - first.offsetTop)
    list.scrollTop = first.offsetTop - Math.max(spareRoom / 2, 0)
  }

  async #drawPlot() {
    const points = this.#plot?.points ?? (await this.store.get("plot/0"))
    if (!points || !this.#shown) return
    this.#plot ??= new Plot(find(this.root, ".plot"), points)
    this.#plot.draw(this.#shown[0], this.#shown[1].line)
  }

  /** @param {HTMLElement | null} button */
  async #showMore(button) {
    const [name, line, group] = [
      button?.dataset.rows,
      button?.closest("tr"),
      button?.closest("tbody"),
    ]
    if (!name || !line || !group) return
    const part = await this.store.get(name)
    if (!part || !line.isConnected) return
    // The first page takes the place of the sample; a later one goes on from where we are.
    if (name.endsWith("/0")) group.replaceChildren(line)
    const before = group.children.length - 1
    line.outerHTML = part.html
    findAll(group, "tr")[before]?.focus({ preventScroll: true })
  }
}
