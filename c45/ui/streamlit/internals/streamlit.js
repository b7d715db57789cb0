// What the browser's code knows of Streamlit's page.

import { around } from "../../../player/browser/dom.js"

const UPLOADING = "c45-uploading"

/** @param {() => void} listener a page that has reconnected stays silent by itself */
export function watchReconnection(listener) {
  watchState("data-test-connection-state", "CONNECTED", listener)
}

/**
 * A slow browser may never show that a run is under way, so the page's content is watched too.
 * @param {() => void} listener
 */
export function watchFinishedPages(listener) {
  const content = { childList: true, characterData: true }
  watchState("data-test-script-state", "notRunning", listener, content)
}

/**
 * @param {string} attribute
 * @param {string} state
 * @param {() => void} listener
 * @param {MutationObserverInit} [otherChanges] that also count, while the page is in that state
 */
function watchState(attribute, state, listener, otherChanges) {
  new MutationObserver(() => {
    if (document.querySelector(`[${attribute}=${state}]`)) listener()
  }).observe(document.body, { subtree: true, attributeFilter: [attribute], ...otherChanges })
}

/** Streamlit erases a new page if a fragment's reply comes before that page has been painted. */
export function isPageErased() {
  return !document.querySelector(":has(> .st-key-top) + *")
}

/** The name of a file that was on its way when the page was reloaded. */
export function lostUpload() {
  return noteUpload("")
}

/**
 * @param {string} name
 * @returns the name that was noted before
 */
function noteUpload(name) {
  try {
    const before = sessionStorage.getItem(UPLOADING)
    if (name) sessionStorage.setItem(UPLOADING, name)
    else sessionStorage.removeItem(UPLOADING)
    return before
  } catch {
    return null // the browser forbids storage
  }
}

/**
 * A file that is on its way is dropped by a reload, or by closing its panel. The server can tell.
 * @param {(name: string) => void} ended the uploader has gone, whether or not its file arrived
 */
export function watchUploads(ended) {
  /** @type {number | undefined} */
  let watching
  /** @param {Event} event */
  function watch(event) {
    const uploader = around(event, "[data-testid=stFileUploader]")
    const holder = event instanceof DragEvent ? event.dataTransfer : event.target
    const file = /** @type {{files?: FileList} | null} */ (holder)?.files?.[0]
    if (!uploader || !file) return
    noteUpload(file.name)
    clearInterval(watching)
    watching = setInterval(() => {
      if (uploader.isConnected) return
      clearInterval(watching)
      noteUpload("")
      ended(file.name)
    }, 200)
  }
  for (const type of ["change", "drop"]) addEventListener(type, watch, { capture: true })
}

// On a phone, the menu of pages would stay open over the page that was chosen.
addEventListener("click", (event) => {
  const menu = around(event, "[data-testid=stSidebarNavLink]")?.closest("[data-testid=stSidebar]")
  const close = menu?.querySelector("[data-testid=stSidebarCollapseButton] button")
  if (close instanceof HTMLElement) close.click()
})

// A text box reports when it is left, and Escape would close its panel without that.
addEventListener(
  "keydown",
  (event) => {
    if (event.key === "Escape") around(event, "[data-testid=stPopoverBody] textarea")?.blur()
  },
  { capture: true },
)
