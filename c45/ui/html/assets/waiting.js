// Says what Python is doing, and what has gone wrong with it.

import { append, find } from "../../../player/browser/dom.js"
import { tr, trHtml } from "../../../player/browser/language.js"

const PATIENCE = 300 // milliseconds; quicker work than this shows no progress

const work = find(document, "#work")
const problem = find(document, "#problem")
/** @type {number | undefined} */
let waiting

/**
 * @param {string} activity
 * @param {number} fraction
 * @param {() => void} [cancel]
 */
export function showProgress(activity, fraction, cancel) {
  find(work, "span").textContent = `${activity}…`
  find(work, "progress").setAttribute("value", String(fraction))
  Object.assign(find(work, "button"), {
    textContent: tr("Cancel"),
    hidden: !cancel,
    onclick: cancel,
  })
}

/**
 * @param {boolean} isWaiting
 * @param {boolean} isStale what is on show is about to change, so it fades
 */
export function showWaiting(isWaiting, isStale) {
  find(document, "main").ariaBusy = String(isWaiting && isStale && problem.hidden)
  if (isWaiting && problem.hidden) {
    waiting ??= setTimeout(() => work.removeAttribute("hidden"), PATIENCE)
    return
  }
  clearTimeout(waiting)
  waiting = undefined
  work.hidden = true
  showProgress(tr("Working"), 0)
}

/**
 * @param {string} text
 * @param {() => void} [startAgain]
 */
export function showProblem(text, startAgain) {
  problem.hidden = false
  problem.textContent = `${text} `
  showWaiting(false, false)
  problem.scrollIntoView({ block: "nearest" })
  if (!startAgain) return
  append(problem, `<button>${trHtml("Start again")}</button>`).onclick = () => {
    problem.hidden = true
    startAgain()
  }
}
