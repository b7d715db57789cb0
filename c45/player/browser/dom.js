// Small helpers around the DOM.

import morphdom from "morphdom"

/** @type {WeakMap<Element, string>} */
const written = new WeakMap()

/**
 * Our own markup always has the element, so its absence is a bug.
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {T}
 */
export function find(parent, selector) {
  const element = parent.querySelector(selector)
  if (!element) throw new Error(`Nothing matches ${selector}`)
  return /** @type {T} */ (element)
}

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} parent
 * @param {string} selector
 * @returns {T[]}
 */
export function findAll(parent, selector) {
  return /** @type {T[]} */ ([...parent.querySelectorAll(selector)])
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function around(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null
}

/**
 * @param {Element} parent
 * @param {string} markup of one element
 */
export function append(parent, markup) {
  parent.insertAdjacentHTML("beforeend", markup)
  return /** @type {HTMLElement} */ (parent.lastElementChild)
}

/**
 * Leaves unchanged markup alone, with its focus and its scrolling.
 * @param {Element} element
 * @returns whether it changed
 */
export function setHtml(element, html = "") {
  if (written.get(element) === html) return false
  written.set(element, html)
  element.innerHTML = html
  return true
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text
}

/**
 * Like `setHtml`, but it reuses the elements that are there. One step's formulas and rows are much
 * like the last one's, and laying them out anew is most of what a step costs.
 * @param {Element} element
 * @returns whether it changed
 */
export function patchHtml(element, html = "") {
  if (written.get(element) === html) return false
  written.set(element, html)
  const wanted = document.createElement("div")
  wanted.innerHTML = html
  morphdom(element, wanted, {
    childrenOnly: true,
    onBeforeElUpdated: (old, its) => !old.isEqualNode(its),
  })
  return true
}

/**
 * Gives it the class `too-wide` if it scrolls sideways. It waits, so as to force no extra layout.
 * @param {Element} box
 */
export function markIfTooWide(box) {
  requestAnimationFrame(() => box.classList.toggle("too-wide", box.scrollWidth > box.clientWidth))
}

/** @param {string} text */
export function asHtml(text) {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`)
}

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most))

/**
 * Shrinks an element's type until it fits, or leaves it at full size if nothing legible would.
 * @param {HTMLElement} element
 * @param {() => boolean} fits
 * @param {number} smallest in pixels
 * @returns whether it fits
 */
export function shrinkToFit(element, fits, smallest) {
  if (element.style.fontSize) element.style.fontSize = ""
  if (fits()) return true
  let size = Number.parseFloat(getComputedStyle(element).fontSize)
  while (size > smallest) {
    size = Math.max(size * 0.93, smallest)
    element.style.fontSize = `${size}px`
    if (fits()) return true
  }
  element.style.fontSize = ""
  return false
}
