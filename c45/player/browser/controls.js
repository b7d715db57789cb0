// The buttons, the slider and the keys that move through the steps.

import { append, around, find, findAll, setHtml } from "./dom.js"
import { tr, trHtml, trQuoted } from "./language.js"

/** @type {Record<string, string>} */
const KEYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back" }
/** @param {string} path */
const icon = (path) => `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`
const controlsHtml = () => `
  <div class="controls" role="group" aria-label=${trQuoted("Steps")}>
    <button name="first" aria-label=${trQuoted("First step")} title=${trQuoted("First step")}>${icon("M4 3v10M12 3L7 8l5 5")}</button>
    <button name="back" title=${trQuoted("Left arrow key")}>${trHtml("Back")}</button>
    <button name="next" title=${trQuoted("Right arrow key")}>${trHtml("Next")}</button>
    <button name="node" title=${trQuoted("Skip the rest of this node's steps")}>${trHtml("Next node")}</button>
    <button name="last" aria-label=${trQuoted("Last step")} title=${trQuoted("Last step")}>${icon("M12 3v10M4 3l5 5-5 5")}</button>
    <hr>
    <button name="play"></button>
    <input type="range" min="1" aria-label=${trQuoted("Step")}>
    <span class="count"></span>
    <button name="ask" role="switch" title=${trQuoted("Hold each answer back until the next key press")}>${trHtml("Ask first")}</button>
  </div>`

export class Controls {
  /**
   * @param {HTMLElement} parent
   * @param {Header} header
   * @param {(name: string) => void} press
   * @param {(step: number) => void} slide
   */
  constructor(parent, header, press, slide) {
    this.header = header
    this.root = append(parent, controlsHtml())
    /** @type {HTMLInputElement} */
    this.slider = find(this.root, "input")
    this.slider.max = String(header.count)
    this.slider.oninput = () => slide(this.slider.valueAsNumber - 1)
    for (const each of findAll(this.root, "button")) {
      each.onclick = () => press(each.getAttribute("name") ?? "")
    }
    this.#button("node").hidden = !header.hasNodes
    this.#button("ask").hidden = header.layout !== "growth"
    if (header.landmark) {
      const { label, step } = header.landmark
      append(this.root, `<button class="landmark" data-step="${step}"></button>`).textContent =
        label
    }
    // As wide as it will ever be, so that the slider stays put.
    find(this.root, ".count").style.minWidth = `${this.count(header.count - 1).length * 0.88}ch`
  }

  /** @param {{step: number, isPlaying: boolean, asksFirst: boolean}} state */
  draw({ step, isPlaying, asksFirst }) {
    this.slider.value = String(step + 1)
    find(this.root, ".count").textContent = this.count(step)
    this.slider.ariaValueText = this.count(step)
    for (const name of ["first", "back"]) this.#button(name).ariaDisabled = String(step === 0)
    for (const name of ["next", "node", "last"]) {
      this.#button(name).ariaDisabled = String(step === this.header.count - 1)
    }
    this.#button("ask").ariaChecked = String(asksFirst)
    const play = this.#button("play")
    play.title = isPlaying ? tr("Pause") : tr("Play")
    play.ariaLabel = play.title
    setHtml(play, icon(isPlaying ? "M5 3v10M11 3v10" : "M5 3l8 5-8 5z"))
  }

  /** @param {number} step */
  count(step) {
    const slots = { number: step + 1, total: this.header.count }
    if (this.header.layout === "lessons") return tr("Lesson {number} of {total}", slots)
    return tr("Step {number} of {total}", slots)
  }

  /** @param {string} name */
  #button(name) {
    return find(this.root, `[name=${name}]`)
  }
}

/**
 * @param {EventTarget} source
 * @param {(name: string) => void} press
 * @param {AbortSignal} signal
 */
export function hearKeys(source, press, signal) {
  let hasTabbed = false

  /**
   * A control keeps its own keys while in use. One that merely kept the focus after a click does not.
   * @param {KeyboardEvent} event
   */
  function isTaken(event) {
    if (around(event, ".controls")) return false
    if (around(event, "input[aria-expanded=true], [role=dialog], [role=menu], canvas")) return true
    if (event.key.startsWith("Page")) return Boolean(around(event, "textarea"))
    if (around(event, "select, [role=combobox], [role=radio], [type=radio], [role=tab]"))
      return hasTabbed
    return Boolean(around(event, "input:not([type=checkbox]), textarea, [role=slider]"))
  }

  /** @param {Event} event */
  function onKey(event) {
    if (!(event instanceof KeyboardEvent)) return
    hasTabbed ||= event.key === "Tab"
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)
    if (!KEYS[event.key] || !isPlain || isTaken(event)) return
    event.preventDefault()
    event.stopPropagation()
    press(KEYS[event.key])
  }

  const onPointer = () => {
    hasTabbed = false
  }
  source.addEventListener("pointerdown", onPointer, { capture: true, signal })
  source.addEventListener("keydown", onKey, { capture: true, signal })
}
