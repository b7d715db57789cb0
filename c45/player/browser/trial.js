// A node's rows, sorted into the branches of a test that is being tried.

import { append, patchHtml, shrinkToFit } from "./dom.js"

const SMALLEST_TRIAL = 11 // pixels

export class TrialSplit {
  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.root = append(parent, '<div class="trial" hidden></div>')
  }

  /** @param {string | undefined} html */
  show(html) {
    this.root.hidden = !html
    if (patchHtml(this.root, html)) this.root.classList.remove("crowded")
  }

  fit() {
    const { root } = this
    const fits = () =>
      root.scrollHeight <= root.clientHeight && root.scrollWidth <= root.clientWidth
    if (!root.hidden) root.classList.toggle("crowded", !shrinkToFit(root, fits, SMALLEST_TRIAL))
  }
}
