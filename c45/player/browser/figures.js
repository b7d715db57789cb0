// The figure beside a step's words: one tree on Prune, and on Compare a column for each side.

import { append, setHtml } from "./dom.js"
import { Motion } from "./motion.js"
import { TreePane } from "./tree.js"
import { TrialSplit } from "./trial.js"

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

/** Prune's tree, down which any validation rows travel. */
export class TreeWithRows extends OneTree {
  motion = new Motion(this.tree.root)

  remember() {
    this.motion.remember()
  }

  settle() {
    super.settle()
    this.motion.play()
  }
}

/** @implements {Figure} */
export class TwoSides {
  /** @param {HTMLElement} parent */
  constructor(parent) {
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
  }

  settle() {
    TreePane.fit(this.sides.map(({ tree }) => tree))
    for (const { trial, motion } of this.sides) {
      trial.fit()
      motion.play()
    }
  }
}
