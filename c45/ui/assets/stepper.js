// The step controls. The position is kept here; the server is told where we are, not "one more".
const PLAY_INTERVAL = 2000
const KEYS = { ArrowRight: "next", PageDown: "next", ArrowLeft: "back", PageUp: "back" }
const icon = (path) => `<svg viewBox="0 0 16 16" aria-hidden="true"><path d="${path}"/></svg>`
const MARKUP = `
  <div class="stepper" role="group" aria-label="Steps">
    <button name="first" aria-label="First step" title="First step">${icon("M4 3v10M12 3L7 8l5 5")}</button>
    <button name="back" title="Left arrow key">Back</button>
    <button name="next" title="Right arrow key">Next</button>
    <button name="node" title="Skip the rest of this node's steps">Next node</button>
    <button name="last" aria-label="Last step" title="Last step">${icon("M12 3v10M4 3l5 5-5 5")}</button>
    <button name="play"></button>
    <input type="range" min="1" aria-label="Step">
    <output aria-live="polite"></output>
    <style></style>
  </div>`

function create(parent) {
  parent.insertAdjacentHTML("beforeend", MARKUP)
  const root = parent.lastElementChild
  const button = (name) => root.querySelector(`[name=${name}]`)
  const slider = root.querySelector("input")
  const self = { step: 0, data: null, timer: null, tabbed: false }

  function draw() {
    const last = self.data.count - 1
    slider.max = last + 1
    slider.value = self.step + 1
    root.querySelector("output").textContent = `${self.data.unit} ${self.step + 1} of ${last + 1}`
    for (const name of ["first", "back"]) button(name).ariaDisabled = self.step === 0
    for (const name of ["next", "node", "last"]) button(name).ariaDisabled = self.step === last
    button("node").hidden = !self.data.starts.length
    const label = self.timer ? "Pause" : "Play"
    if (button("play").title === label) return
    button("play").ariaLabel = button("play").title = label
    button("play").innerHTML = icon(self.timer ? "M5 3v10M11 3v10" : "M5 3l8 5-8 5z")
  }

  function go(step) {
    step = Math.max(0, Math.min(step, self.data.count - 1))
    if (step === self.data.count - 1) pause()
    if (step === self.step) return draw()
    self.step = step
    draw()
    reveal()
    // After the frame is painted, since Streamlit's own work would delay it.
    requestAnimationFrame(() => setTimeout(() => self.report("move", { step: self.step, jumps: self.data.jumps })))
  }

  // Show our step if it was drawn ahead (see `with_next`), or else the last one that the server sent.
  function reveal() {
    const isReady = document.querySelector(`[class*="st-key-step-${self.step}-"] .c45`)
    const shown = isReady ? self.step : self.data.step
    root.dataset.shown = shown + 1
    root.querySelector("style").textContent = `[class*="st-key-step-${shown}-"] { --room: none; --seen: visible }`
    document.dispatchEvent(new CustomEvent("step-shown", { detail: shown }))
  }

  function pause() {
    self.timer = clearInterval(self.timer)
  }

  const moves = {
    first: () => 0,
    back: () => self.step - 1,
    next: () => self.step + 1,
    node: () => self.data.starts.find((start) => start > self.step) ?? Infinity,
    last: () => Infinity,
  }

  function press(name) {
    const wasPlaying = self.timer
    pause()
    if (name !== "play") return go(moves[name]())
    if (wasPlaying) return draw()
    self.timer = setInterval(() => (root.isConnected ? go(self.step + 1) : pause()), PLAY_INTERVAL)
    go(self.step === self.data.count - 1 ? 0 : self.step + 1)
  }

  // A control keeps its own keys while in use. One that merely kept the focus after a click does not.
  function isBusy(target, key) {
    if (root.contains(target)) return false
    if (target.closest("[aria-expanded=true]:is(input), [data-testid=stPopoverBody], canvas")) return true
    if (key.startsWith("Page")) return target.matches("textarea")
    if (target.matches("[role=combobox], [role=radio], [type=radio], [role=tab]")) return self.tabbed
    return target.matches("input:not([type=checkbox]), textarea, [role=slider]")
  }

  const listening = new AbortController()
  const listen = (type, handle) =>
    document.addEventListener(type, (event) => (root.isConnected ? handle(event) : listening.abort()), {
      capture: true,
      signal: listening.signal,
    })
  listen("pointerdown", () => (self.tabbed = false))
  listen("keydown", (event) => {
    if (event.key === "Tab") self.tabbed = true
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.shiftKey)
    if (!KEYS[event.key] || !isPlain || isBusy(event.target, event.key)) return
    event.preventDefault()
    event.stopPropagation()
    press(KEYS[event.key])
  })
  for (const each of root.querySelectorAll("button")) each.onclick = () => press(each.name)
  slider.oninput = () => (pause(), go(slider.value - 1))

  self.update = (data, report) => {
    if (data.jumps !== self.data?.jumps) (self.step = data.step), pause()
    Object.assign(self, { data, report })
    root.dataset.answered = data.step + 1
    reveal()
    const address = new URL(location)
    address.searchParams.delete("step")
    address.searchParams.set("at", data.address)
    history.replaceState(history.state, "", address)
    draw()
  }
  return self
}

export default function ({ parentElement, data, setStateValue }) {
  parentElement.stepper ??= create(parentElement)
  parentElement.stepper.update(data, setStateValue)
}
