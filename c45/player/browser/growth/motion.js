// Marks travel from where they were to where they are. The step itself never waits for them.

import { findAll } from "../dom.js"

const TRAVEL = { duration: 380, easing: "ease-in-out" }

/** @param {HTMLElement} figure */
export function placesOfMarks(figure) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return new Map()
  // A row's last mark is the one in its branch, which is where it is seen to be.
  const marks = findAll(figure, "[data-row]")
  return new Map(marks.map((mark) => [mark.dataset.row, mark.getBoundingClientRect()]))
}

/**
 * A row that is shared among branches has several marks, and all of them set out from one place.
 * @param {HTMLElement} figure
 * @param {Map<string | undefined, DOMRect>} before
 */
export function moveMarks(figure, before) {
  const moving = findAll(
    figure,
    figure.querySelector(".split") ? ".split [data-row]" : "[data-row]",
  )
  const places = moving.map((mark) => mark.getBoundingClientRect())
  moving.forEach((mark, at) => {
    const [from, to] = [before.get(mark.dataset.row), places[at]]
    if (!from || Math.hypot(from.x - to.x, from.y - to.y) < 2) return
    mark.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, TRAVEL)
  })
}
