// The player: it knows which step is on show, and moves. It knows nothing of what it runs in.

import { Controls, hearKeys } from "./controls.js"
import { around, clamp, find, findAll, setText } from "./dom.js"
import { Checks } from "./growth/checks.js"
import { FrameScreen } from "./screen.js"

const PLAY_INTERVAL = 2500
const FADE_DELAY = 200
const LOOK_AHEAD_DELAY = 120 // so that fetching never competes with painting a step

/**
 * A place as the keys of an address. The app and a file spell them alike, and omit empty ones.
 * @param {Place} place
 * @param {string} at the step's address
 * @param {Host} host
 * @param {Header} header
 */
export function placeKeys({ cut, isUnfolded }, at, host, header) {
  /** @type {Record<string, string>} */
  const keys = { at, cut: String(cut ?? ""), more: isUnfolded ? "1" : "" }
  if (header.layout === "growth") keys.tab = host.tab
  keys.ask = host.asksFirst ? "1" : ""
  return keys
}

/** @param {HTMLElement} root */
function showFieldsOfTest(root) {
  /** @type {HTMLSelectElement} */
  const menu = find(root, ".others select")
  for (const [at, fields] of findAll(root, ".others fieldset").entries()) {
    fields.hidden = at !== menu.selectedIndex
    fields.toggleAttribute("disabled", fields.hidden)
  }
}

export class Player {
  /** @type {Place} */
  place = { step: 0 }
  #isHeld = false
  #isFetching = false
  #isLookingAhead = false
  /** @type {number | undefined} */
  #playing
  /** @type {number | undefined} */
  #fading
  /** @type {string[]} presses that must wait for the frame of the step that they start from */
  #queued = []
  #life = new AbortController()

  /**
   * @param {HTMLElement} parent
   * @param {Header} header
   * @param {import("./store.js").Store} store
   * @param {Host} host
   */
  constructor(parent, header, store, host) {
    this.header = header
    this.store = store
    this.host = host
    this.screen = new FrameScreen(parent, header, store, (cut) => this.#amend({ cut }))
    this.screen.growth?.views.onChoice((tab) => {
      host.tab = tab
      this.tellHost()
    })
    if (header.reading && host.answers) {
      const under = find(this.screen.root, ".before-working")
      this.checks = new Checks(under, header.reading, host.answers, () => this.tellHost())
    }
    const { root, further } = this.screen
    /** @param {string} name */
    const press = (name) => this.#press(name)
    this.controls = new Controls(find(root, ".steering"), header, press, (step) =>
      this.goTo({ step }),
    )
    hearKeys(host.keys, press, this.#life.signal)

    root.onclick = (event) => this.#activate(event)
    root.onsubmit = (event) => {
      event.preventDefault()
      /** @type {HTMLFormElement} */
      const form = find(root, ".others form")
      host.act([...new FormData(form).values()].join(" "))
    }
    root.onchange = (event) => {
      if (around(event, ".others select")) showFieldsOfTest(root)
    }
    root.onkeydown = (event) => {
      if (["Enter", " "].includes(event.key) && around(event, "g.node")) this.#activate(event)
    }
    find(further, "summary").onclick = (event) => {
      event.preventDefault()
      this.#amend({ isUnfolded: !further.open })
    }
    const settle = () => root.dataset.shown && this.screen.settle()
    const sizes = new ResizeObserver(() => requestAnimationFrame(settle))
    sizes.observe(find(root, ".figure"))
    this.#life.signal.addEventListener("abort", () => sizes.disconnect())
    document.fonts.load('1em "c45 math"').then(settle)
  }

  /** @param {Place} place */
  goTo(place) {
    this.#pause()
    this.#queued = []
    this.screen.growth?.views.open(this.host.tab)
    this.#move(place, true)
  }

  tellHost() {
    this.host.moved(this.place, this.#frame?.address)
  }

  close() {
    this.#pause()
    this.#life.abort()
    this.screen.root.remove()
  }

  /** @returns {Frame | undefined} */
  get #frame() {
    return this.store.peek(`step/${this.place.step}`)
  }

  /** @param {string} name */
  #press(name) {
    const wasPlaying = this.#playing !== undefined
    this.#pause()
    const { step } = this.place
    const needsFrame = name === "node" || (name === "next" && this.#isHeld)
    if (!this.#frame && (needsFrame || this.#queued.length)) this.#queued.push(name)
    else if (name === "next") this.#next()
    else if (name === "back" && step > 0) this.#move({ step: step - 1 }, false)
    else if (name === "node") this.#moveOn(this.#frame?.nextNode ?? step)
    else if (name === "first" || name === "last")
      this.goTo({ step: name === "last" ? Infinity : 0 })
    else if (name === "play" && !wasPlaying) this.#play()
    else if (name === "ask") this.#ask(!this.host.asksFirst)
    else this.#show()
  }

  #next() {
    if (this.#isHeld && this.#frame?.question) {
      this.#isHeld = false
      this.#show()
    } else {
      this.#moveOn(this.place.step + 1)
    }
  }

  /** @param {boolean} isOn */
  #ask(isOn) {
    this.host.asksFirst = isOn
    this.#isHeld = isOn
    this.#show()
  }

  #play() {
    this.#playing = setInterval(() => this.#frame && this.#next(), PLAY_INTERVAL)
    if (this.place.step === this.header.count - 1) this.#move({ step: 0 }, true)
    else this.#next()
  }

  #pause() {
    clearInterval(this.#playing)
    this.#playing = undefined
  }

  /** @param {Event} event */
  #activate(event) {
    const { step, action } = around(event, "[data-step], [data-action]")?.dataset ?? {}
    if (step === undefined && action === undefined) return
    event.preventDefault()
    if (action) this.host.act(action)
    else this.goTo({ step: Number(step) })
  }

  /** @param {number} step or else the next one that was recorded */
  #moveOn(step) {
    this.#move({ step: this.header.recorded?.find((each) => each >= step) ?? step }, true)
  }

  /**
   * @param {Place} place
   * @param {boolean} mayHold going back is for looking again, so it holds no answer back
   */
  #move(place, mayHold) {
    const wanted = clamp(place.step, 0, this.header.count - 1)
    const step = this.header.recorded?.findLast((each) => each <= wanted) ?? wanted
    if (step === this.header.count - 1) this.#pause()
    this.place = { ...place, step }
    this.#isHeld = mayHold && this.host.asksFirst
    this.#show()
  }

  /** @param {Partial<Place>} change within the step */
  #amend(change) {
    this.#pause()
    this.place = { ...this.place, ...change }
    this.#show()
  }

  #show() {
    if (this.#life.signal.aborted) return
    const [frame, { step }] = [this.#frame, this.place]
    const { asksFirst } = this.host
    if (frame) this.screen.figure.remember?.()
    this.controls.draw({ step, isPlaying: this.#playing !== undefined, asksFirst })
    this.#showWaiting(!frame)
    this.tellHost()
    if (!frame) return void this.#fetch()
    const isHeld = this.#isHeld && Boolean(frame.question)
    this.checks?.show(frame.checks ?? [], step, isHeld)
    // With its number, a step is announced even if it asks what the last one asked.
    setText(find(this.screen.root, ".spoken"), this.controls.count(step))
    this.screen.draw(frame, this.place, isHeld)
    this.#lookAhead()
    for (const name of this.#queued.splice(0)) this.#press(name)
  }

  /** @param {boolean} isWaiting the old step fades only if that lasts, since fading is slow too */
  #showWaiting(isWaiting) {
    const { root } = this.screen
    if (root.ariaBusy === String(isWaiting)) return
    root.ariaBusy = String(isWaiting)
    clearTimeout(this.#fading)
    root.classList.remove("waiting")
    if (isWaiting) this.#fading = setTimeout(() => root.classList.add("waiting"), FADE_DELAY)
  }

  /** One request at a time, so that dragging the slider does not ask for every step on the way. */
  async #fetch() {
    if (this.#isFetching) return
    const { step } = this.place
    const chunk = `chunk/${Math.floor(step / this.header.chunk)}`
    this.#isFetching = true
    await this.store.load(this.store.wasAsked(chunk) ? chunk : `step/${step}`)
    this.#isFetching = false
    const isStillAway = this.screen.root.ariaBusy === "true"
    if (isStillAway && (this.#frame || this.place.step !== step)) this.#show()
  }

  /** Keeps this chunk and its two neighbours at hand. */
  async #lookAhead() {
    if (this.#isLookingAhead) return
    this.#isLookingAhead = true
    await new Promise((done) => setTimeout(done, LOOK_AHEAD_DELAY))
    for (let chunk = this.#missingChunk(); chunk; chunk = this.#missingChunk()) {
      await this.store.load(chunk)
    }
    this.#isLookingAhead = false
  }

  #missingChunk() {
    if (this.#life.signal.aborted || !this.#frame) return undefined
    const here = Math.floor(this.place.step / this.header.chunk)
    return [here, here + 1, here - 1]
      .filter((number) => number >= 0 && number * this.header.chunk < this.header.count)
      .map((number) => `chunk/${number}`)
      .find((chunk) => !this.store.wasAsked(chunk))
  }
}
