// Boxes for a student's own scores. Python has worked out the mark of every number.

import { append, find, findAll, setHtml } from "../dom.js"
import { trHtml } from "../language.js"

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
    const asked = checks.filter(({ label }) => label)
    const isAnswered = asked.some(({ box }) => this.answers[box])
    this.root.hidden = !asked.length || !(isHeld || isAnswered)
    if (step === this.#step) return
    this.#step = step
    const boxes = asked.map(
      ({ label }) =>
        `<label>${trHtml("Your {figure}", { figure: label })} <input inputmode="decimal" autocomplete="off"></label>`,
    )
    const marks = asked.map(() => "<p></p>")
    setHtml(
      this.root,
      `<div data-for="${step}">${boxes.join("")}<button>${trHtml("Check")}</button></div>` +
        `<div aria-live="polite">${marks.join("")}</div>`,
    )
    /** @type {HTMLInputElement[]} */
    const inputs = findAll(this.root, "input")
    const lines = findAll(this.root, "p")
    const markAll = () => this.#mark(checks, lines)
    for (const [at, input] of inputs.entries()) {
      input.value = this.answers[asked[at].box] ?? ""
      input.oninput = () => {
        this.answers[asked[at].box] = input.value
        for (const line of lines.slice(at)) line.textContent = "" // they were about another number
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
   * @param {Check[]} checks
   * @param {HTMLElement[]} lines one for each check that has a label
   */
  #mark(checks, lines) {
    /** @type {string[]} */
    const known = []
    const unwritten = [...lines]
    for (const { box, label, ifBlank, entries } of checks) {
      const text = (this.answers[box] ?? "").trim()
      const value = this.#read(text)
      const entry = entries.find(
        ({ range: [low, high], after }) =>
          low <= value && value <= high && after.every((each) => known.includes(each)),
      )
      known.push(...(entry?.facts ?? ifBlank))
      const line = label && unwritten.shift()
      if (!line) continue
      line.textContent = text && `${label}: ${entry?.words ?? this.reading.unreadable}`
      line.className = entry?.isRight ? "right" : ""
    }
  }

  /** @param {string} text */
  #read(text) {
    const inAscii = text.normalize("NFKC").replace(/[。,]/g, ".").replaceAll("−", "-")
    const [, top, bottom = "1", perCent] = inAscii.match(`^${this.reading.pattern}$`) ?? []
    return Number(top) / Number(perCent ? 100 : bottom)
  }
}
