// Puts Python's widgets on the page, and reports each use. `html/widgets.py` writes them.

import morphdom from "morphdom"
import { around, find, findAll } from "../../../player/browser/dom.js"
import { reportPlace } from "../../assets/address.js"
import { showNewBanner } from "../../assets/banners.js"
import { isUnheard, tell } from "../../assets/channel.js"
import { components } from "../../assets/components.js"

const WIDE = 1280 // pixels, as in own.css

const main = find(document, "main")
/** @type {WeakSet<Element>} the boxes with typing that Python has not been told of */
const beingTyped = new WeakSet()
/** @type {Map<HTMLElement, {data: string, close: unknown}>} */
const mounted = new Map()
let isPressing = false
/** @type {PythonScreen | undefined} */
let heldBack

/** @param {PythonScreen} screen */
export function draw(screen) {
  heldBack = isPressing ? screen : undefined // a click is lost if its control moves away under it
  if (isPressing || isUnheard("use")) return // after a use, a newer screen follows
  const focused = document.activeElement?.id
  const page = openPage()
  const wanted = document.createElement("main")
  wanted.innerHTML = screen.html
  morphdom(main, wanted, { childrenOnly: true, onBeforeElUpdated: keepWhatTheVisitorDid })
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true })
  if (page && page !== openPage()) scrollTo(0, 0)
  mountComponents(screen.components)
  findAll(main, "details[data-key]").forEach(reportPanel)
  showNewBanner()
}

const openPage = () => main.querySelector("[aria-current=true]")?.textContent

/**
 * @param {HTMLElement} old
 * @param {HTMLElement} wanted
 * @returns whether to patch it
 */
function keepWhatTheVisitorDid(old, wanted) {
  if (old instanceof HTMLDetailsElement) {
    wanted.toggleAttribute("open", old.open)
    wanted.style.setProperty("--sides", old.style.getPropertyValue("--sides"))
  }
  return !(old.matches(".component") || beingTyped.has(old))
}

/** @param {PythonScreen["components"]} wanted */
function mountComponents(wanted) {
  for (const [element, { close }] of mounted) {
    if (element.isConnected) continue
    if (close instanceof Function) close()
    mounted.delete(element)
  }
  for (const [id, [name, data]] of Object.entries(wanted)) {
    const parentElement = find(main, `#${id}`)
    if (mounted.get(parentElement)?.data === JSON.stringify(data)) continue
    const close = components[name]({ parentElement, data })
    mounted.set(parentElement, { data: JSON.stringify(data), close })
  }
}

/**
 * @param {HTMLElement} control
 * @param {unknown} value
 */
function use(control, value) {
  reportPlace()
  tell({ kind: "use", key: control.dataset.key, value })
}

/** @param {HTMLElement} panel Python fills it only while it is open */
function reportPanel(panel) {
  const isOpen = panel.hasAttribute("open")
  if (isOpen !== panel.hasAttribute("data-filled")) use(panel, isOpen)
  panel.toggleAttribute("data-filled", isOpen)
}

/** @param {Element} panel */
function closePanel(panel) {
  if (panel.contains(document.activeElement)) find(panel, "summary").focus() // so a box reports
  panel.removeAttribute("open")
}

/**
 * @param {HTMLElement} control
 * @param {File[]} files
 * @param {number} maxBytes
 */
async function useFiles(control, files, maxBytes) {
  /** @param {File} file */
  const inBase64 = (file) =>
    new Promise((done) => {
      const reader = new FileReader()
      reader.onloadend = () => done(String(reader.result).split(",")[1] ?? "") // a folder is empty
      reader.readAsDataURL(file)
    })
  const reading = files.map(async (file) => {
    return { name: file.name, content: file.size > maxBytes ? null : await inBase64(file) }
  })
  if (files.length) use(control, await Promise.all(reading))
}

/** @param {number} maxBytes of a file */
export function hearControls(maxBytes) {
  main.onclick = (event) => {
    const button = /** @type {HTMLButtonElement | null} */ (around(event, "button[data-key]"))
    if (button) use(button, button.value)
    const point = /** @type {Element} */ (event.target).getAttribute("data-position")
    const plot = around(event, ".plot[data-key]")
    if (plot && point) use(plot, point)
  }
  main.oninput = (event) => {
    const box = /** @type {HTMLInputElement | null} */ (around(event, "[data-key]:not(details)"))
    if (box) beingTyped.add(box)
    const titles = box?.dataset.titles
    if (titles) box.nextElementSibling?.replaceChildren(JSON.parse(titles)[box.value])
  }
  main.onchange = (event) => {
    const box = /** @type {HTMLInputElement | null} */ (around(event, "[data-key]:not(details)"))
    if (!box) return
    beingTyped.delete(box)
    if (box.type === "checkbox") return use(box, box.checked)
    if (box.type !== "file") return use(box, box.validity.badInput ? "?" : box.value)
    useFiles(box, [...(box.files ?? [])], maxBytes)
    box.value = "" // so that the same file, corrected, can be chosen again
  }
  document.ondragover = (event) => event.preventDefault()
  document.ondrop = (event) => {
    const files = [...(event.dataTransfer?.files ?? [])]
    const [control] = findAll(around(event, ".labelled:has([type=file])") ?? main, "[type=file]")
    if (files.length) event.preventDefault()
    if (control) useFiles(control, files, maxBytes)
  }
  document.onclick = (event) => {
    for (const panel of findAll(main, ".panel[open]")) {
      if (!event.composedPath().includes(panel) || around(event, ".closes")) closePanel(panel)
    }
  }
  document.onkeydown = (event) => {
    if (event.key === "Escape") findAll(main, ".panel[open]").forEach(closePanel)
  }
  addEventListener("popstate", endTyping)
  main.addEventListener("toggle", onToggle, { capture: true })
  main.onpointerdown = (event) => {
    isPressing = !around(event, "select, .component") // a list that drops down takes the release
  }
  for (const type of ["pointerup", "pointercancel"]) {
    addEventListener(type, () => setTimeout(endPress))
  }
}

/** @param {Event} event */
function onToggle({ target: panel }) {
  if (!(panel instanceof HTMLElement && panel.matches(".panel"))) return
  const isAtTheRight = panel.getBoundingClientRect().left > innerWidth / 2
  panel.style.setProperty("--sides", isAtTheRight ? "auto 0" : "0 auto")
  if (panel.dataset.key) reportPanel(panel)
  // On a narrow screen the settings take the lower half, so the step moves to the upper one.
  if (panel.matches("[open][class*=-settings]") && innerWidth < WIDE) panel.scrollIntoView()
}

/** A box reports when it is left. */
function endTyping() {
  const box = document.activeElement
  if (box instanceof HTMLElement && beingTyped.has(box)) box.blur()
}

function endPress() {
  isPressing = false
  if (heldBack) draw(heldBack)
}
