// Puts on the page what Python has written, and says what is being done meanwhile.

import { find, findAll } from "../dom.js"

const PATIENCE = 250 // quicker work than this shows no progress

const work = find(document, "#work")
const problem = find(document, "#problem")
const heading = find(document, "h1")
const untitled = heading.textContent
/** @type {number | undefined} */
let waiting

/** @param {Partial<StandaloneScreen>} screen */
export function draw(screen) {
  const focused = document.activeElement?.getAttribute("data-do")
  heading.textContent = screen.title ?? untitled
  for (const part of /** @type {const} */ (["tabs", "presets", "settings", "banner", "report"])) {
    find(document, `#${part}`).innerHTML = screen[part] ?? ""
  }
  find(document, "#tools").hidden = !screen.isUsable
  find(document, "#solution").hidden = screen.page === "compare"
  find(document, "#give").hidden = Boolean(screen.page) && screen.page !== "data"
  find(document, "#another").hidden = screen.page !== "data"
  // A menu that kept the focus would take the arrow keys from the player.
  const again = findAll(document, "#settings [data-do], #report [data-do], #tabs [data-do]")
  again.find((each) => each.dataset.do === focused)?.focus({ preventScroll: true })
}

/**
 * @param {string} text
 * @param {{label: string, press: () => void}} [remedy]
 */
export function showProblem(text, remedy) {
  problem.hidden = !text
  find(problem, "p").textContent = text
  const button = find(problem, "button")
  button.hidden = !remedy
  button.textContent = remedy?.label ?? ""
  button.onclick = remedy?.press ?? null
  problem.scrollIntoView({ block: "nearest" })
}

/**
 * @param {string} activity
 * @param {number} fraction
 */
export function showProgress(activity, fraction) {
  find(work, "span").textContent = `${activity}…`
  find(work, "progress").setAttribute("value", String(fraction))
}

/**
 * What is on show is about to be out of date, so it fades and cannot be used.
 * @param {{isStale: boolean, isWorking: boolean, canStop: boolean}} state
 */
export function showWork({ isStale, isWorking, canStop }) {
  find(document, "main").inert = isStale
  document.body.ariaBusy = String(isStale)
  find(work, "button").hidden = !canStop
  if (isWorking) {
    waiting ??= setTimeout(() => work.removeAttribute("hidden"), PATIENCE)
  } else {
    clearTimeout(waiting)
    waiting = undefined
    work.hidden = true
  }
}

/**
 * @param {string} name
 * @param {string} html
 */
export function download(name, html) {
  const link = document.createElement("a")
  link.href = URL.createObjectURL(new Blob([html], { type: "text/html" }))
  link.download = name
  link.click()
}
