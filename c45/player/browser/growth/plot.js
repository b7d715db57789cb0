// Two numeric attributes as a scatter, with the regions that the tree has made so far.

import { asHtml, clamp, find, findAll, setHtml } from "../dom.js"
import { inDigits, tr, trHtml, trQuoted } from "../language.js"

const plotHtml = () => `
  <p class="axes">
    <label>${trHtml("Across")} <select></select></label> <label>${trHtml("Up")} <select></select></label> <span class="legend"></span>
  </p>
  <div class="field" role="img" aria-label=${trQuoted("The rows by two attributes, with the tree's regions")}></div>
  <p class="note"></p>`

/** Where along an axis a value is, in per cent. */
class Scale {
  /** @param {Axis} axis */
  constructor(axis) {
    const known = axis.values.filter((value) => value !== null)
    this.attribute = axis.attribute
    // Halved, so that the distance between huge numbers cannot overflow.
    this.low = Math.min(...known) / 2
    this.span = Math.max(...known) / 2 - this.low || 1
  }

  /** @param {number} value */
  at(value) {
    return clamp(4 + (92 * (value / 2 - this.low)) / this.span, 0, 100)
  }

  /** @param {Region["box"]} box */
  ends(box) {
    const [above, atMost] = box[this.attribute] ?? [null, null]
    return [above === null ? 0 : this.at(above), atMost === null ? 100 : this.at(atMost)]
  }

  /** A few round numbers along it. */
  ticks() {
    const power = 10 ** Math.floor(Math.log10(this.span / 2))
    const gap = power * ([1, 2, 5].find((each) => each * power >= this.span / 3) ?? 10)
    const first = Math.ceil((2 * this.low) / gap)
    const all = Array.from({ length: 8 }, (_, at) => Number(((first + at) * gap).toPrecision(12)))
    return all.filter((value) => value / 2 <= this.low + this.span)
  }
}

export class Plot {
  /** @type {Parameters<Plot["draw"]> | undefined} */
  #last
  #wasChosen = false

  /**
   * @param {HTMLElement} root
   * @param {Points} points
   */
  constructor(root, points) {
    this.root = root
    this.points = points
    root.innerHTML = plotHtml()
    /** @type {HTMLSelectElement[]} */
    this.menus = findAll(root, "select")
    this.menus.forEach((menu, position) => {
      menu.append(...points.axes.map((axis) => new Option(axis.name)))
      menu.selectedIndex = position
      menu.onchange = () => {
        this.#wasChosen = true
        const other = this.menus[1 - position]
        if (other.selectedIndex === menu.selectedIndex)
          other.selectedIndex = menu.selectedIndex ? 0 : 1
        if (this.#last) this.draw(...this.#last)
      }
    })
    const names = points.classes.map(
      ({ name, look }) => `<span class="label ${look}">${asHtml(name)}</span>`,
    )
    find(root, ".legend").innerHTML = names.join(" ")
  }

  /**
   * @param {Frame} frame
   * @param {CutPart["line"] | undefined} line the threshold that is being tried
   */
  draw(frame, line) {
    this.#last = [frame, line]
    const { axes, rows, labels, classes, total } = this.points
    if (!this.#wasChosen) {
      const tried = axes.findIndex((axis) => axis.attribute === line?.[0])
      this.menus[1].selectedIndex = Math.max(tried, 1)
    }
    const [across, up] = this.menus.map((menu) => axes[menu.selectedIndex])
    const [x, y] = [new Scale(across), new Scale(up)]
    /** @param {number | string} attribute */
    const isPlotted = (attribute) => [x.attribute, y.attribute].includes(Number(attribute))
    const regions = (frame.regions ?? []).filter(({ box }) => Object.keys(box).every(isPlotted))

    const atNode = new Set(frame.atNode)
    const icons = rows.flatMap((row, at) => {
      const [left, bottom] = [across.values[at], up.values[at]]
      if (left === null || bottom === null) return []
      const look = `icon ${classes[labels[at]].look}${atNode.has(row) ? "" : " elsewhere"}`
      const place = `left:${x.at(left)}%;bottom:${y.at(bottom)}%`
      return `<i class="${look}" style="${place}" data-keys="r${row}" data-point="r${row}"></i>`
    })
    const ticks = [
      ...x
        .ticks()
        .map(
          (value) => `<span class="across" style="left:${x.at(value)}%">${inDigits(value)}</span>`,
        ),
      ...y
        .ticks()
        .map(
          (value) => `<span class="up" style="bottom:${y.at(value)}%">${inDigits(value)}</span>`,
        ),
    ]
    const current = regions.find((region) => region.isCurrent)
    const drawn = [
      ...regions.map((region) => regionHtml(region, x, y)),
      line && line[1] !== null
        ? cutHtml(current?.box ?? {}, [line[0], line[1]], x, y, "tried")
        : "",
    ]
    setHtml(find(this.root, ".field"), [...drawn, ...icons, ...ticks].join(""))
    find(this.root, ".note").textContent = [
      icons.length < total
        ? tr("{shown} of the {total} rows are plotted.", { shown: icons.length, total })
        : "",
      tr("A region is drawn where the tree asks only about these two attributes."),
    ].join(" ")
  }
}

/**
 * @param {Region} region
 * @param {Scale} x
 * @param {Scale} y
 */
function regionHtml({ box, look, isCurrent, cut }, x, y) {
  const style = rectangle(x.ends(box), y.ends(box))
  const kind = `${look ? `leaf ${look}` : ""} ${isCurrent ? "current" : ""}`
  return `<div class="region ${kind}" style="${style}"></div>${cut ? cutHtml(box, cut, x, y, "") : ""}`
}

/** @type {(box: Region["box"], cut: [number, number], x: Scale, y: Scale, kind: string) => string} */
function cutHtml(box, [attribute, threshold], x, y, kind) {
  if (attribute !== x.attribute && attribute !== y.attribute) return ""
  /** @param {Scale} scale */
  const ends = (scale) =>
    scale.attribute === attribute ? [scale.at(threshold), scale.at(threshold)] : scale.ends(box)
  return `<div class="boundary ${kind}" style="${rectangle(ends(x), ends(y))}"></div>`
}

/** @type {(across: number[], up: number[]) => string} */
function rectangle([left, right], [bottom, top]) {
  return `left:${left}%;width:${right - left}%;bottom:${bottom}%;height:${top - bottom}%`
}
