// What the browser's code knows of Streamlit's page.

import { around } from "../../player/browser/dom.js"

const CONNECTION = "data-test-connection-state"

/** @param {string | URL | null | undefined} url */
export function addHistoryEntry(url) {
  History.prototype.pushState.call(history, {}, "", url)
}

// Before it changes page, Streamlit adds an entry for the old page without its query.
history.pushState = (_state, _unused, url) => {
  if (new URL(url ?? "", location.href).pathname !== location.pathname) addHistoryEntry(url)
}

/** @param {() => void} listener a page that has reconnected stays silent by itself */
export function watchReconnection(listener) {
  new MutationObserver(() => {
    if (document.querySelector(`[${CONNECTION}=CONNECTED]`)) listener()
  }).observe(document.body, { subtree: true, attributeFilter: [CONNECTION] })
}

/**
 * @param {(name: string) => void} started
 * @param {() => void} ended the uploader has gone, whether or not its file arrived
 */
export function watchUploads(started, ended) {
  /** @type {number | undefined} */
  let watching
  /** @param {Event} event */
  function watch(event) {
    const uploader = around(event, "[data-testid=stFileUploader]")
    const holder = event instanceof DragEvent ? event.dataTransfer : event.target
    const file = /** @type {{files?: FileList} | null} */ (holder)?.files?.[0]
    if (!uploader || !file) return
    started(file.name)
    clearInterval(watching)
    watching = setInterval(() => {
      if (uploader.isConnected) return
      clearInterval(watching)
      ended()
    }, 200)
  }
  for (const type of ["change", "drop"]) addEventListener(type, watch, { capture: true })
}

// A text box reports when it is left, and Escape would close its panel without that.
addEventListener(
  "keydown",
  (event) => {
    if (event.key === "Escape") around(event, "[data-testid=stPopoverBody] textarea")?.blur()
  },
  { capture: true },
)
