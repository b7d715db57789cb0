// Pointing at or focusing a term, branch, bar or row lights all that stand for the same rows.

import { around, findAll } from "./dom.js"

/** @param {HTMLElement} root */
export function lightOnPointing(root) {
  /** @param {Event} event */
  function light(event) {
    const source = around(event, "[data-point]")
    const keys = event.type === "focusout" ? [] : (source?.dataset.point?.split(" ") ?? [])
    for (const each of findAll(root, ".lit")) each.classList.remove("lit", "pointed")
    // On Compare, one key stands for other rows on each side.
    const within = around(event, "[data-lit-apart]") ?? root
    for (const key of keys) {
      for (const each of findAll(within, `[data-keys~="${key}"]`)) {
        each.classList.add("lit")
        if (key === keys[0]) each.classList.add("pointed")
      }
      for (const alike of findAll(within, ".formula.alike")) showOption(alike, key)
    }
    if (keys.length && !around(event, ".rows")) scrollToLit(root)
  }

  for (const type of ["pointerover", "pointerleave", "focusin", "focusout"]) {
    root.addEventListener(type, light)
  }
}

/**
 * Of several things of one pattern, show the one with this key, if there is one.
 * @param {HTMLElement} alike
 * @param {string} key
 */
function showOption(alike, key) {
  const options = findAll(alike, "[data-option]")
  if (!options.some((each) => each.dataset.option === key)) return
  for (const each of options) {
    if (each.matches("button")) each.ariaPressed = String(each.dataset.option === key)
    else each.hidden = each.dataset.option !== key
  }
}

/** @param {HTMLElement} root */
function scrollToLit(root) {
  const rows = root.querySelector(".rows")
  const lit = rows?.querySelector(".pointed")?.getBoundingClientRect()
  if (!rows || !lit) return
  const { top, bottom } = rows.getBoundingClientRect()
  const head = rows.querySelector("thead")?.offsetHeight ?? 0
  rows.scrollTop += Math.min(lit.top - top - head, Math.max(lit.bottom - bottom, 0))
}
