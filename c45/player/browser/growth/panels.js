// What Build adds to the player: the strip, the trial split, the cut and the views.

import { append, find, patchHtml, setHtml, shrinkToFit } from "../dom.js"
import { CutSlider } from "./cut.js"
import { moveMarks, placesOfMarks } from "./motion.js"
import { drawStrip, scrollStrip } from "./strip.js"
import { Views } from "./views.js"

const HURRY = 150 // milliseconds between moves
const SMALLEST_TRIAL = 11 // pixels

export class GrowthPanels {
  /** Which call of `#follow` is the latest: a part that arrives for an earlier one is dropped. */
  #turn = 0
  #lastMove = 0
  /** @type {Map<string | undefined, DOMRect>} */
  #marks = new Map()

  /**
   * @param {HTMLElement} root
   * @param {Cover} cover
   * @param {import("../store.js").Store} store
   * @param {(threshold: number) => void} chooseCut
   */
  constructor(root, cover, store, chooseCut) {
    this.root = root
    this.store = store
    this.figure = find(root, ".figure")
    this.strip = find(root, ".strip")
    root.classList.toggle("by-two-scores", Boolean(cover.hasTwoScores))
    this.trial = append(this.figure, '<div class="trial"></div>')
    this.views = new Views(find(root, ".left"), cover, store)
    this.cut = new CutSlider(find(root, ".before-working"), chooseCut)
  }

  /** Call it before anything on the page changes. In a hurry, the marks only jump. */
  rememberMarks() {
    const isHurried = performance.now() - this.#lastMove < HURRY
    this.#lastMove = performance.now()
    this.#marks = isHurried ? new Map() : placesOfMarks(this.figure)
  }

  /**
   * @param {Frame} frame
   * @param {Place} place
   * @param {boolean} isHeld
   * @returns the threshold on show, if there is one
   */
  show(frame, { step, cut }, isHeld) {
    const turn = ++this.#turn
    drawStrip(this.strip, frame.strip ?? [], step, isHeld)
    this.cut.show(frame)
    if (!frame.cuts) return void this.#follow(frame, frame, isHeld)

    const { stops, best } = frame.cuts
    const threshold = cut ?? stops[isHeld ? 0 : best].threshold // the best would give it away
    const at = stops.findIndex((stop) => stop.threshold === threshold)
    const name = at < 0 ? `near/${step}/${threshold}` : `cut/${step}/${at}`
    const part = at === best ? frame : this.store.peek(name)
    if (part) {
      this.#follow(frame, part, isHeld)
    } else {
      if (at >= 0) this.cut.moveTo(stops[at], isHeld)
      this.root.classList.add("behind")
      this.store.get(name, at < 0 ? name : `cuts/${step}`).then((arrived) => {
        if (turn !== this.#turn) return
        this.rememberMarks()
        this.#follow(frame, arrived ?? frame, isHeld)
        this.settle()
      })
    }
    return threshold
  }

  /** The part of showing that must measure the page. */
  settle() {
    const { trial } = this
    const fits = () =>
      trial.scrollHeight <= trial.clientHeight && trial.scrollWidth <= trial.clientWidth
    if (!trial.hidden) shrinkToFit(trial, fits, SMALLEST_TRIAL)
    trial.classList.toggle("crowded", !fits())
    scrollStrip(this.strip)
    moveMarks(this.figure, this.#marks)
    this.#marks = new Map()
  }

  /**
   * @param {Frame} frame
   * @param {Partial<CutPart>} tried
   * @param {boolean} isHeld
   */
  #follow(frame, tried, isHeld) {
    this.root.classList.remove("behind")
    this.trial.hidden = !tried.trial
    if (setHtml(this.trial, tried.trial)) this.trial.classList.remove("crowded")
    if (tried.formula) patchHtml(this.cut.formula, tried.formula)
    if (tried.stop) this.cut.moveTo(tried.stop, isHeld)
    this.views.show(frame, tried)
  }
}
