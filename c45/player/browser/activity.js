// A lesson's picture, and the one thing to do in it: choose which of its scenes is on show.

import { append, around, asHtml, find, findAll, setHtml } from "./dom.js"
import { Motion } from "./motion.js"
import { TreePane } from "./tree.js"
import { TrialSplit } from "./trial.js"

// These go by lesson. They outlast a visit to the lesson's page, and a change of language.
/** @type {Map<string, string>} */
const quizAnswers = new Map()
/** @type {Map<string, number>} */
const chosenScenes = new Map()

/** @implements {Figure} */
export class LessonPicture {
  /** @type {Activity | undefined} */
  #activity
  #address = ""

  /**
   * @param {HTMLElement} parent
   * @param {() => void} settleScreen
   */
  constructor(parent, settleScreen) {
    this.doing = append(parent, '<div class="doing"></div>')
    this.pane = append(parent, '<div class="pane"></div>')
    this.tree = new TreePane(this.pane)
    this.trial = new TrialSplit(parent)
    this.scene = append(parent, '<div class="scene" aria-live="polite"></div>')
    this.motion = new Motion(parent)

    /** @param {Event} event */
    const choose = (event) => {
      const control = around(event, event.type === "click" ? "button" : "input")
      if (!control || !("value" in control)) return
      this.motion.remember()
      chosenScenes.set(this.#address, Number(control.value))
      this.#showScene(Number(control.value))
      settleScreen()
    }
    this.doing.onclick = choose
    this.doing.oninput = choose
    this.player = parent.closest(".player") ?? parent
    this.player.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement && target.name === "quiz")
        quizAnswers.set(this.#address, target.value)
    })
  }

  /** @param {Frame} frame */
  show({ activity, address }) {
    if (!activity || address === this.#address) return
    this.#address = address
    this.#activity = activity
    const { prompt, scenes, isSlider } = activity
    const chosen = chosenScenes.get(address) ?? activity.first
    const buttons = scenes.map(({ name }, at) => `<button value="${at}">${asHtml(name)}</button>`)
    const slider = `<input type="range" max="${scenes.length - 1}" value="${chosen}" aria-label="${asHtml(prompt)}"><output></output>`
    this.doing.innerHTML = `<b>${asHtml(prompt)}</b>${isSlider ? slider : buttons.join("")}`
    this.#showScene(chosen)
    for (const choice of /** @type {HTMLInputElement[]} */ (findAll(this.player, ".quiz input")))
      choice.checked = choice.value === quizAnswers.get(address)
  }

  settle() {
    if (!this.pane.hidden) TreePane.fit([this.tree])
    this.trial.fit()
    this.motion.play()
  }

  /** @param {number} number */
  #showScene(number) {
    const scene = this.#activity?.scenes[number]
    if (!scene) return
    for (const [at, button] of findAll(this.doing, "button").entries())
      button.ariaPressed = String(at === number)
    if (this.#activity?.isSlider) {
      find(this.doing, "output").textContent = scene.name
      find(this.doing, "input").ariaValueText = scene.name
    }
    this.pane.hidden = !scene.trees
    if (scene.drawings && scene.trees) {
      this.tree.show(scene.drawings[0], scene.trees[0], scene.docked)
      this.pane.style.setProperty("--needed", `${this.tree.needs(this.pane.clientWidth).height}px`)
    }
    this.trial.show(scene.trial)
    setHtml(this.scene, scene.working)
  }
}
