// A node's stages. A cell shows its result once its step has been reached.

import { asHtml, findAll, setHtml } from "./dom.js"

/**
 * @param {HTMLElement} strip
 * @param {StripCell[]} cells
 * @param {number} step
 * @param {boolean} isHeld whether this step's answer is held back
 */
export function drawStrip(strip, cells, step, isHeld) {
  const buttons = cells.map(({ title, first, key }) => {
    const lit = key ? ` data-keys="${key}" data-point="${key}"` : ""
    return `<button data-step="${first}"${lit}><span>${asHtml(title)}</span><b></b></button>`
  })
  setHtml(strip, buttons.join(""))
  findAll(strip, "button").forEach((button, at) => {
    const { first, last, result } = cells[at]
    const isDone = last < step || (last === step && !isHeld)
    button.ariaCurrent = first <= step && step <= last ? "step" : null
    button.classList.toggle("done", isDone)
    const figure = /** @type {HTMLElement} */ (button.lastElementChild)
    setHtml(figure, isDone ? asHtml(result) : "…")
  })
}

/** @param {HTMLElement} strip */
export function scrollStrip(strip) {
  const current = /** @type {HTMLElement | null} */ (strip.querySelector("[aria-current]"))
  if (!current) return
  const { offsetLeft: left, offsetWidth: width } = current
  const isInView = left >= strip.scrollLeft && left + width <= strip.scrollLeft + strip.clientWidth
  if (!isInView) strip.scrollLeft = left - (strip.clientWidth - width) / 2
}
