// The cut that is dragged, or moved by key, along the sorted values.

import { append, clamp, find, patchHtml } from "../dom.js"
import { tr, trHtml } from "../language.js"

const sliderHtml = () => `
  <div class="cutting parked">
    <div class="track picture">
      <div class="scale"></div>
      <div class="handle" role="slider" tabindex="0"><b></b><i class="answer"></i><small class="answer"></small></div>
    </div>
    <p class="note">${trHtml("The values are in order, not to scale. Drag the cut, or select it and use the arrow keys.")}
      <label>${trHtml("Or go to the cut near:")} <input type="number" step="any"></label>
    </p>
    <div class="follows"></div>
    <div class="notes"></div>
  </div>`
/** @type {Record<string, number>} */
const NUDGES = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -1e6, End: 1e6 }

/**
 * What follows the cut at one of its stops. Python has written it once, with slots such as `&7;`.
 * @param {Following} following
 * @param {number} at
 * @returns {CutPart}
 */
export function atStop({ stops, attribute, fillings, trial, rows, formula, whatIf }, at) {
  /**
   * @param {string} html
   * @returns {string}
   */
  const filled = (html) =>
    html.replace(/&(\d+);/g, (_, slot) => filled(fillings[slot][at] ?? fillings[slot][0]))
  return {
    stop: stops[at],
    line: [attribute, stops[at].threshold],
    trial: filled(trial),
    rows: filled(rows),
    formula: filled(formula),
    whatIf: filled(whatIf),
  }
}

export class CutSlider {
  /** @type {Stop[]} */
  #stops = []
  #x = 0

  /**
   * @param {HTMLElement} parent
   * @param {(threshold: number) => void} choose
   */
  constructor(parent, choose) {
    this.root = append(parent, sliderHtml())
    this.handle = find(this.root, ".handle")
    this.formula = find(this.root, ".follows")
    const track = find(this.root, ".track")

    /** @param {PointerEvent} event */
    const drag = (event) => {
      const { left, width } = track.getBoundingClientRect()
      const stop = this.#stops[this.#nearest((event.clientX - left) / width)]
      if (stop.x !== this.#x) choose(stop.threshold)
    }
    track.onpointerdown = (event) => {
      event.preventDefault()
      track.setPointerCapture(event.pointerId)
      this.handle.focus({ preventScroll: true })
      drag(event)
    }
    track.onpointermove = (event) => track.hasPointerCapture(event.pointerId) && drag(event)
    this.handle.onkeydown = (event) => {
      if (!NUDGES[event.key] || event.altKey) return
      event.preventDefault()
      const at = clamp(this.#nearest(this.#x) + NUDGES[event.key], 0, this.#stops.length - 1)
      choose(this.#stops[at].threshold)
    }
    /** @type {HTMLInputElement} */
    const typed = find(this.root, "input")
    typed.onchange = () => {
      if (Number.isFinite(typed.valueAsNumber)) choose(typed.valueAsNumber)
      typed.value = "" // the cut shows its own threshold, which may be another number
    }
  }

  /** @param {Frame} frame */
  show({ cuts, working }) {
    this.root.classList.toggle("parked", !cuts)
    if (!cuts) return
    this.#stops = cuts.stops
    patchHtml(find(this.root, ".notes"), working)
    patchHtml(find(this.root, ".scale"), cuts.html)
    find(this.root, "label").hidden = !cuts.isSample
    this.handle.ariaLabel = tr("Threshold for {attribute}", { attribute: cuts.name })
    this.handle.ariaValueMin = String(cuts.stops[0].threshold)
    this.handle.ariaValueMax = String(cuts.stops.at(-1)?.threshold)
  }

  /**
   * @param {Stop} stop
   * @param {boolean} isHeld
   */
  moveTo(stop, isHeld) {
    this.#x = stop.x
    this.handle.style.cssText = `--x:${stop.x};--y:${stop.y}`
    this.handle.classList.toggle("far", stop.x > 0.8)
    this.handle.ariaValueNow = String(stop.threshold)
    this.handle.ariaValueText = isHeld ? stop.label : `${stop.label}, ${stop.score}`
    find(this.handle, "b").textContent = `◂ ${stop.label} ▸`
    find(this.handle, "small").textContent = stop.score
  }

  /** @param {number} x */
  #nearest(x) {
    const distances = this.#stops.map((stop) => Math.abs(stop.x - x))
    return distances.indexOf(Math.min(...distances))
  }
}
