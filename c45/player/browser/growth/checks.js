// Boxes for a student's own scores. Python has worked out the mark of every number.

import { append, asHtml, find, findAll, setHtml } from "../dom.js"

export class Checks {
  #step = -1

  /**
   * @param {HTMLElement} parent
   * @param {NumberReading} reading
   * @param {Record<string, string>} answers by step and box
   * @param {() => void} changed
   */
  constructor(parent, reading, answers, changed) {
    this.root = append(parent, '<div class="checks" hidden></div>')
    this.reading = reading
    this.answers = answers
    this.changed = changed
  }

  /**
   * @param {Check[]} checks
   * @param {number} step
   * @param {boolean} isHeld
   */
  show(checks, step, isHeld) {
    const isAnswered = checks.some((_, at) => this.answers[`${step}/${at}`])
    this.root.hidden = !checks.length || !(isHeld || isAnswered)
    if (step === this.#step) return
    this.#step = step
    const boxes = checks.map(
      ({ label }) =>
        `<label>Your ${asHtml(label)} <input inputmode="decimal" autocomplete="off"></label>`,
    )
    const marks = checks.map(() => "<p></p>")
    setHtml(
      this.root,
      `<div data-for="${step}">${boxes.join("")}<button>Check</button></div>` +
        `<div aria-live="polite">${marks.join("")}</div>`,
    )
    /** @type {HTMLInputElement[]} */
    const inputs = findAll(this.root, "input")
    const lines = findAll(this.root, "p")
    const markAll = () => {
      for (const [at, check] of checks.entries()) this.#mark(check, inputs[at].value, lines[at])
    }
    for (const [at, input] of inputs.entries()) {
      input.value = this.answers[`${step}/${at}`] ?? ""
      input.oninput = () => {
        this.answers[`${step}/${at}`] = input.value
        lines[at].textContent = "" // it was about another number
        this.changed()
      }
      input.onchange = markAll
      input.onkeydown = ({ key }) => {
        if (key === "Enter") (inputs[at + 1] ?? find(this.root, "button")).focus()
      }
    }
    find(this.root, "button").onclick = markAll
    markAll()
  }

  /**
   * @param {Check} check
   * @param {string} text
   * @param {HTMLElement} line
   */
  #mark(check, text, line) {
    const { isRight, words } = markOf(check, text, this.reading)
    line.textContent = text.trim() && `${check.label}: ${words}`
    line.className = isRight ? "right" : ""
  }
}

/**
 * @param {Check} check
 * @param {string} text
 * @param {NumberReading} reading
 */
function markOf({ marks, ranges }, text, { pattern, unreadable }) {
  const [, sign, whole, fraction = ""] =
    text.trim().replaceAll("−", "-").match(`^${pattern}$`) ?? []
  if (!whole && !fraction) return { isRight: false, words: unreadable }
  const decimals = Math.min(fraction.length, ranges.length - 1)
  const units = Math.round(Number(`${sign}${whole || 0}.${fraction || 0}e${decimals}`))
  return marks[ranges[decimals].findLast(([start]) => start <= units)?.[1] ?? 0]
}
