// Lists whatever cannot be read: type that is too small, and text that is clipped or overlaps.
export default function ({ mustFit }) {
  const SMALLEST = 10.9 // pixels
  const problems = []
  const shown = []
  const say = (fault, ...texts) => problems.push(`${fault}: ${texts.join(" / ").slice(0, 70)}`)

  function sizeOf(element) {
    const size = Number.parseFloat(getComputedStyle(element.closest("math") ?? element).fontSize)
    return size * (element.getScreenCTM?.().a ?? 1)
  }

  /** The part of a box that its ancestors leave in view, and whether a reader can get the rest. */
  function inView(box, element) {
    let { left, right, top, bottom } = box
    let isLost = false
    let scrolls = false
    for (let each = element; each !== document.body; each = each.parentElement) {
      const style = getComputedStyle(each)
      if (style.clipPath.startsWith("inset(50%")) return null
      if (style.overflowX === "visible" && style.overflowY === "visible") continue
      const frame = each.getBoundingClientRect()
      const isCutAcross = left < frame.left - 1 || right > frame.right + 1
      const isCutDown =
        style.overflowY !== "visible" && (top < frame.top - 1 || bottom > frame.bottom + 1)
      const isPage = each.matches("[data-testid=stMain]")
      if (isPage) return { left, right, top, bottom, isLost: isLost || (isCutAcross && !scrolls) }
      const isMarked =
        style.textOverflow === "ellipsis" ||
        each.closest(".tree")?.querySelector(".unseen:not(:empty)")
      scrolls ||= /auto|scroll/.test(style.overflow)
      isLost ||= (isCutAcross || isCutDown) && !scrolls && !isMarked
      left = Math.max(left, frame.left)
      right = Math.min(right, frame.right)
      if (style.overflowY === "visible") continue
      top = Math.max(top, frame.top)
      bottom = Math.min(bottom, frame.bottom)
    }
  }

  function note(box, element, text) {
    // A line's box is taller than its letters.
    const slack = element.matches(".icon") ? 2 : box.height / 4
    const { left, right, top, bottom } = box
    const part = inView({ left, right, top: top + slack, bottom: bottom - slack }, element)
    const pane = element.closest(".docks")?.getBoundingClientRect()
    const leavesPane = pane && (top < pane.top - 1 || bottom > pane.bottom + 1)
    if (
      part?.isLost ||
      (leavesPane && !element.closest(".tree").querySelector(".unseen").textContent)
    )
      say("clipped", text)
    if (element.matches(".unseen")) return // it covers the part of the tree that it speaks of
    // On a phone, the page scrolls under the controls.
    const bar = element.closest(".steering")
    const isAbove = Boolean(bar && getComputedStyle(bar).position === "fixed")
    const layer = element.closest("math, .icon, .rows, .tree svg")
    if (part && part.right > part.left && part.bottom > part.top)
      shown.push({ ...part, text, layer, isAbove })
  }

  const isVisible = (element) =>
    element.checkVisibility({ visibilityProperty: true, contentVisibilityAuto: true })
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode
    if (!data.trim() || !element.closest(".c45") || element.closest(".parked, .off, option"))
      continue
    if (!isVisible(element)) continue
    const range = document.createRange()
    range.selectNodeContents(walker.currentNode)
    const lines = [...range.getClientRects()].filter((box) => box.width > 0)
    if (lines.length && sizeOf(element) && sizeOf(element) < SMALLEST)
      say(`${sizeOf(element).toFixed(1)} px`, data)
    if (lines.length > 1 && /^[\d.,]*\d$/.test(data)) say("broken", data)
    const isShortened = lines.length > 1 && lines[0].top === lines[1].top // it has an ellipsis
    if (isShortened && /\d$/.test(data)) say("a number is cut short", data)
    if (!element.matches(".icon"))
      for (const box of lines.slice(Number(isShortened))) note(box, element, data)
  }
  for (const icon of document.querySelectorAll(".c45 :is(.docks, .trial, .values) .icon"))
    if (isVisible(icon) && !icon.closest(".parked"))
      note(icon.getBoundingClientRect(), icon, `icon ${icon.textContent}`)

  shown.forEach((one, at) => {
    for (const other of shown.slice(at + 1).filter((each) => each.isAbove === one.isAbove)) {
      const isOneThing = one.layer && one.layer === other.layer && !one.layer.matches("svg")
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left)
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top)
      if (across > 1.5 && down > 1.5 && !isOneThing) say("overlap", one.text, other.text)
    }
  })
  const bottom = document.querySelector(".player")?.getBoundingClientRect().bottom
  if (mustFit && bottom > innerHeight + 1) say("off the screen", `by ${bottom - innerHeight} px`)
  return shown.length ? problems : ["nothing was measured"]
}
