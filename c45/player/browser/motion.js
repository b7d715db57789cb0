// Icons travel from where they were to where they are. The step itself never waits for them.

import { findAll } from "./dom.js"

const TRAVEL = { duration: 380, easing: "ease-in-out" }
const HURRY = 150 // milliseconds between moves
const EACH_LEVEL = 650 // milliseconds, for a case that goes down a tree

const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches

/** The icons inside one element. */
export class Motion {
  #lastMove = 0
  /** @type {Map<string | undefined, DOMRect>} */
  #before = new Map()
  /** @type {Animation[]} */
  #travels = []

  /** @param {HTMLElement} within */
  constructor(within) {
    this.within = within
  }

  /** Call it before anything on the page changes. In a hurry, the icons only jump. */
  remember() {
    const isHurried = performance.now() - this.#lastMove < HURRY
    this.#lastMove = performance.now()
    // A row's last icon is the one in its branch, which is where it is seen to be.
    const icons = isHurried || wantsStillness() ? [] : findAll(this.within, "[data-row]")
    this.#before = new Map(icons.map((icon) => [icon.dataset.row, icon.getBoundingClientRect()]))
    for (const each of this.#travels.splice(0)) each.cancel() // an icon may be reused for another row
  }

  /** A row that is shared among branches has several icons, and all set out from one place. */
  play() {
    if (!this.#before.size) return
    const isSplit = this.within.querySelector(".split")
    const moving = findAll(this.within, isSplit ? ".split [data-row]" : "[data-row]")
    const places = moving.map((icon) => icon.getBoundingClientRect())
    moving.forEach((icon, at) => {
      const [from, to] = [this.#before.get(icon.dataset.row), places[at]]
      if (!from || Math.hypot(from.x - to.x, from.y - to.y) < 2) return
      const translate = [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"]
      this.#travels.push(icon.animate({ translate }, TRAVEL))
    })
    this.#before.clear()
  }
}

/**
 * Sends a case from the root to wherever it ends. Its parts move as one until a gap divides them.
 * @param {import("./tree.js").TreePane} pane
 */
export function sendDown(pane) {
  for (const icon of wantsStillness() ? [] : findAll(pane.docks, "[data-way]")) {
    /** @type {[node: number, weight: number][]} */
    const way = JSON.parse(icon.dataset.way ?? "")
    const end = pane.foot(way[way.length - 1][0])
    const stops = way.map(([node, weight]) => {
      const { x, y } = pane.foot(node)
      return { translate: `${x - end.x}px ${y - end.y}px`, "--w": weight, easing: TRAVEL.easing }
    })
    for (const each of icon.parentElement?.getAnimations({ subtree: true }) ?? []) each.cancel()
    const duration = EACH_LEVEL * way.length
    icon.animate([stops[0], ...stops], duration)
    icon.nextElementSibling?.animate({ opacity: [0, 0] }, duration)
  }
}
