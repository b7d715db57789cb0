// Streamlit reports what was typed a moment late, and drops it if the page has changed by then.

import { around } from "../../../player/browser/dom.js"
import { EDITOR, untilGridReports } from "./grid.js"

const PAGE_LINK = "a[data-testid^=stTopNav], a[data-testid=stSidebarNavLink]"
const TEXT_BOX = ":is(.stTextInput, .stTextArea, .stNumberInput) :is(input, textarea)"

export function reportBeforeLeaving() {
  addEventListener("click", followLinkLater, { capture: true })
  globalThis.navigation?.addEventListener("navigate", followHistoryLater)
}

/** @param {MouseEvent} event */
async function followLinkLater(event) {
  const link = around(event, PAGE_LINK)
  const opensAnotherTab = event.ctrlKey || event.metaKey || event.shiftKey
  if (!link || !event.isTrusted || opensAnotherTab) return
  event.preventDefault()
  event.stopPropagation()
  await untilReported()
  link.click()
}

/** @param {NavigateEvent} event */
async function followHistoryLater(event) {
  const box = document.activeElement
  const isTyping = box instanceof HTMLElement && box.matches(`${EDITOR}, ${TEXT_BOX}`)
  if (event.navigationType !== "traverse" || !event.cancelable || !isTyping) return
  const { key } = event.destination
  event.preventDefault()
  document.body.dispatchEvent(new Event("pointerdown", { bubbles: true })) // this closes a cell
  box.blur()
  await untilReported()
  navigation?.traverseTo(key)
}

async function untilReported() {
  await untilGridReports()
  await new Promise((done) => setTimeout(done)) // after Streamlit's own timer, which sends the report
}
