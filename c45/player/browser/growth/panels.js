// Build's figure: the tree and the trial split, and with them the cut and the views.

import { find, patchHtml } from "../dom.js"
import { OneTree } from "../figures.js"
import { Motion } from "../motion.js"
import { TrialSplit } from "../trial.js"
import { atStop, CutSlider } from "./cut.js"
import { Views } from "./views.js"

/** @implements {Figure} */
export class GrowthPanels {
  /** Which call of `#follow` is the latest: a part that arrives for an earlier one is dropped. */
  #turn = 0
  /** @type {string | undefined} the whole working of the cut on show, once it has arrived */
  whatIf

  /**
   * @param {HTMLElement} root
   * @param {Header} header
   * @param {import("../store.js").Store} store
   * @param {(threshold: number) => void} chooseCut
   * @param {() => void} cutArrived
   */
  constructor(root, header, store, chooseCut, cutArrived) {
    const figure = find(root, ".figure")
    this.root = root
    this.store = store
    this.cutArrived = cutArrived
    root.classList.toggle("by-two-scores", Boolean(header.hasTwoScores))
    root.classList.toggle("recorded", Boolean(header.recorded))
    this.tree = new OneTree(figure)
    this.trial = new TrialSplit(figure)
    this.motion = new Motion(figure)
    this.views = new Views(find(root, ".left"), header, store)
    this.cut = new CutSlider(find(root, ".before-working"), chooseCut)
  }

  remember() {
    this.motion.remember()
  }

  /**
   * @param {Frame} frame
   * @param {Place} place
   * @param {boolean} isHeld
   */
  show(frame, { step, cut }, isHeld) {
    const turn = ++this.#turn
    this.tree.show(frame)
    this.cut.show(frame)
    if (!frame.cuts) return this.#follow(frame, (isHeld && frame.unanswered) || frame, isHeld)

    const { stops, best } = frame.cuts
    const threshold = cut ?? stops[isHeld ? 0 : best].threshold // the best would give it away
    const at = stops.findIndex((stop) => stop.threshold === threshold)
    if (at === best) return this.#follow(frame, atStop(frame.cuts.atBest, 0), isHeld)
    const name = at < 0 ? `near/${step}/${threshold}` : `cuts/${step}`
    const place = Math.max(at, 0) // a typed threshold comes alone
    const part = this.store.peek(name)
    if (part) return this.#follow(frame, atStop(part, place), isHeld)
    if (at >= 0) this.cut.moveTo(stops[at], isHeld)
    this.whatIf = undefined
    this.root.classList.add("behind")
    const { atBest } = frame.cuts
    this.store.get(name).then((arrived) => {
      if (turn !== this.#turn) return
      this.remember()
      this.#follow(frame, arrived ? atStop(arrived, place) : atStop(atBest, 0), isHeld)
      this.cutArrived()
      this.settle()
    })
  }

  settle() {
    this.trial.fit()
    this.tree.settle()
    this.motion.play()
  }

  /**
   * @param {Frame} frame
   * @param {Partial<CutPart>} tried
   * @param {boolean} isHeld
   */
  #follow(frame, tried, isHeld) {
    this.root.classList.remove("behind")
    this.whatIf = tried.whatIf
    this.trial.show(tried.trial)
    if (tried.formula) patchHtml(this.cut.formula, tried.formula)
    if (tried.stop) this.cut.moveTo(tried.stop, isHeld)
    this.views.show(frame, tried)
  }
}
