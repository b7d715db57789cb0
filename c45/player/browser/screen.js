// Puts one frame on the page.

import { LessonPicture } from "./activity.js"
import { append, asHtml, find, findAll, patchHtml, setHtml, setText, shrinkToFit } from "./dom.js"
import { TreeWithRows, TwoSides } from "./figures.js"
import { GrowthPanels } from "./growth/panels.js"
import { tr, trHtml, trQuoted } from "./language.js"
import { lightOnPointing } from "./lighting.js"
import { Strip } from "./strip.js"

const FULL_SIZE = 16 // pixels: a projector's larger type may shrink to this, and no further
const HIGHEST_HEADING = 60
const screenHtml = () => `
  <div class="c45 player" tabindex="-1">
    <div class="right">
      <div class="steering"></div>
      <nav class="strip" aria-label=${trQuoted("This node's stages")}></nav>
      <div class="question" aria-live="polite" aria-atomic="true"><span class="spoken"></span><h3></h3><p></p></div>
      <div class="reading">
        <div class="before-working"></div>
        <div class="working"></div>
        <p class="note gap" hidden></p>
        <details class="further"><summary></summary><div></div></details>
      </div>
    </div>
    <div class="left"><nav class="contents" aria-label=${trQuoted("Contents")}></nav><div class="figure"></div></div>
  </div>`

export class FrameScreen {
  #drawRest = () => {} // again, once a cut's own figures have arrived

  /**
   * @param {HTMLElement} parent
   * @param {Header} header
   * @param {import("./store.js").Store} store
   * @param {(threshold: number) => void} chooseCut
   */
  constructor(parent, header, store, chooseCut) {
    this.root = append(parent, screenHtml())
    this.root.classList.add(header.layout)
    this.root.style.setProperty("--tree-width", `${header.treeWidth ?? 0}px`)
    this.recorded = header.recorded
    this.reading = find(this.root, ".reading")
    this.strip = new Strip(find(this.root, ".strip"))
    /** @type {HTMLDetailsElement} */
    this.further = find(this.root, ".further")
    const cutArrived = () => this.#drawRest()
    this.growth =
      header.layout === "growth"
        ? new GrowthPanels(this.root, header, store, chooseCut, cutArrived)
        : null
    /** @type {Figure} */
    this.figure = this.growth ?? this.#figureOf(header.layout)
    lightOnPointing(this.root)
  }

  /**
   * @param {Frame} frame
   * @param {Place} place
   * @param {boolean} isHeld whether the answer is held back
   */
  draw(frame, place, isHeld) {
    const { root } = this
    const hadFocus = root.contains(document.activeElement)
    const hasMoved = Boolean(root.dataset.shown) && root.dataset.shown !== String(place.step + 1)
    root.classList.toggle("held", isHeld)
    Object.assign(root.dataset, { shown: place.step + 1, stage: frame.stage ?? "" })
    setHtml(find(root, ".question h3"), frame.heading)
    setHtml(
      find(root, ".question p"),
      isHeld ? asHtml(`${frame.question} ${tr("Next shows the answer.")}`) : frame.sentence,
    )
    // At a cut, the slider has the working. Ours is parked, to be patched for the next score.
    const working = find(root, ".working")
    working.classList.toggle("parked", Boolean(frame.cuts))
    if (!frame.cuts) (this.growth ? patchHtml : setHtml)(working, frame.working)
    this.#drawContents(frame.contents ?? [], place.step)
    this.strip.draw(frame.strip ?? [], place.step, isHeld)
    this.figure.show(frame, place, isHeld)
    this.#drawRest = () => {
      this.#drawDetails(frame, place)
      // A formula's text for screen readers has its answer in it.
      for (const each of findAll(this.reading, "[role=math]"))
        each.ariaHidden = isHeld ? "true" : null
    }
    this.#drawRest()
    this.#drawGap(place.step)
    // If the focus went with the old step, the keyboard carries on from here.
    if (hadFocus && !root.contains(document.activeElement)) root.focus({ preventScroll: true })
    this.settle()
    // A reader who scrolled down to the working must not miss the new question.
    const heading = find(root, ".question h3")
    if (hasMoved && heading.getBoundingClientRect().top < HIGHEST_HEADING) heading.scrollIntoView()
  }

  /** Everything that must measure the page, after all has been written to it. */
  settle() {
    this.strip.fit()
    this.figure.claimRoom?.()
    this.#fitWorking()
    this.figure.settle()
  }

  /** A tall step puts its captions away, until it is unfolded. If that is too little, it scrolls. */
  #fitWorking() {
    const { root } = this
    const scaled = this.growth ? this.reading : root
    const room = Number.parseFloat(getComputedStyle(root).minHeight) // a phone has none
    scaled.classList.remove("tight")
    if (this.further.open || !room) return
    const fits = () => root.offsetHeight <= room + 1
    if (shrinkToFit(scaled, fits, FULL_SIZE)) return
    scaled.classList.add("tight")
    scaled.classList.toggle("tight", shrinkToFit(scaled, fits, FULL_SIZE))
  }

  /** @param {Header["layout"]} layout */
  #figureOf(layout) {
    const parent = find(this.root, ".figure")
    if (layout === "lessons") return new LessonPicture(parent, () => this.settle())
    if (layout === "comparing") return new TwoSides(parent)
    return new TreeWithRows(parent, find(this.root, ".before-working"))
  }

  /**
   * A page with no server may hold only the top of a large tree.
   * @param {number} step
   */
  #drawGap(step) {
    const next = this.recorded?.find((each) => each > step) ?? step + 1
    const gap = find(this.root, ".gap")
    gap.hidden = next === step + 1
    if (!gap.hidden) setText(gap, tr("This page leaves out the next steps. The app has them all."))
  }

  /**
   * @param {string[]} titles
   * @param {number} step
   */
  #drawContents(titles, step) {
    const list = find(this.root, ".contents")
    const buttons = titles.map(
      (title, at) => `<button data-step="${at}">${at + 1}. ${asHtml(title)}</button>`,
    )
    setHtml(list, buttons.join(""))
    for (const [at, button] of [...list.children].entries())
      button.ariaCurrent = at === step ? "step" : null
  }

  /**
   * @param {Frame} frame
   * @param {Place} place
   */
  #drawDetails(frame, { isUnfolded }) {
    const body = find(this.further, "div")
    this.further.hidden = !frame.details
    this.further.open = Boolean(isUnfolded)
    find(this.further, "summary").textContent = frame.cuts
      ? tr("The whole working for this cut, and the cuts as a table")
      : (frame.summary ?? tr("More about this step"))
    if (!(isUnfolded && frame.cuts)) return void setHtml(body, isUnfolded ? frame.details : "")
    const whatIf = this.growth?.whatIf ?? `<p class="note">${trHtml("Working it out…")}</p>`
    setHtml(body, `${whatIf}<h3>${trHtml("And the best cut?")}</h3>${frame.details}`)
  }
}
