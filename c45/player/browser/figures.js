// The figure beside a step's words: one tree on Prune, and on Compare a column for each side.

import { append, setHtml } from "./dom.js"
import { Motion } from "./motion.js"
import { TreePane } from "./tree.js"
import { TrialSplit } from "./trial.js"

const MOST_SHARE = 0.62 // of the width, for one of two trees
const GAP = 15 // pixels
const NO_NEEDS = { width: 0, height: 0 }

/** @implements {Figure} */
export class OneTree {
  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.tree = new TreePane(append(parent, '<div class="pane"></div>'))
  }

  /** @param {Frame} frame */
  show({ drawings, trees, docked }) {
    if (drawings && trees) this.tree.show(drawings[0], trees[0], docked)
  }

  settle() {
    TreePane.fit([this.tree])
  }
}

/** Prune's tree. Any validation rows stand beside it, and travel from one test to the next. */
export class TreeWithRows extends OneTree {
  /**
   * @param {HTMLElement} parent
   * @param {HTMLElement} beside
   */
  constructor(parent, beside) {
    super(parent)
    this.trial = new TrialSplit(beside)
    this.motion = new Motion(beside)
  }

  remember() {
    this.motion.remember()
  }

  /** @param {Frame} frame */
  show(frame) {
    super.show(frame)
    this.trial.show(frame.trial)
  }

  settle() {
    super.settle()
    this.trial.fit()
    this.motion.play()
  }
}

/** @implements {Figure} */
export class TwoSides {
  #areFinished = false

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.root = parent
    this.sides = [0, 1].map(() => {
      const pane = append(parent, '<div class="pane" data-lit-apart></div>')
      const [tree, trial] = [new TreePane(pane), new TrialSplit(pane)]
      return {
        tree,
        trial,
        motion: new Motion(pane),
        below: append(pane, '<div class="below"></div>'),
      }
    })
  }

  remember() {
    for (const { motion } of this.sides) motion.remember()
  }

  /**
   * While a test is tried, its branches stand in for the tree.
   * @param {Frame} frame
   */
  show({ drawings = [], trees = [], sides = [] }) {
    this.sides.forEach(({ tree, trial, below }, at) => {
      tree.show(drawings[at], trees[at], sides[at].docked)
      tree.root.hidden = Boolean(sides[at].trial)
      trial.show(sides[at].trial)
      setHtml(below, sides[at].working)
    })
    this.#areFinished = trees.every(({ nodes }) => nodes[0].step === undefined)
  }

  /** Before the words are fitted: a finished tree gets the room that shows it whole, if any does. */
  claimRoom() {
    const width = this.root.clientWidth
    const isStacked = getComputedStyle(this.root).display !== "grid"
    const most = isStacked ? width : width * MOST_SHARE - GAP
    const needs = this.sides.map(({ tree }) => (this.#areFinished ? tree.needs(most) : NO_NEEDS))
    const [left, right] = needs.map((each) => Math.min((each.width + GAP) / width, MOST_SHARE))
    let share = 0.5
    if (right > 0.5 && left <= 0.5) share = Math.max(1 - right, left)
    else if (left > 0.5 && right <= 0.5) share = Math.min(left, 1 - right)
    const height = Math.max(...needs.map((each) => each.height))
    this.root.style.cssText = `--needed:${height}px;--left:${share}`
  }

  settle() {
    TreePane.fit(this.sides.map(({ tree }) => tree))
    for (const { trial, motion } of this.sides) {
      trial.fit()
      motion.play()
    }
  }
}
