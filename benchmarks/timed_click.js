// Clicks Next, and gives the milliseconds until one frame after the server has finished, the text
// has changed, and every formula and chart is drawn.
async () => {
  const find = (selector) => document.querySelector(selector)
  const text = () => (find(".c45 h3") ?? find("[data-testid=stText]"))?.textContent + find(".stepper")?.dataset.shown
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))
  const isDrawn = () =>
    find("[data-test-script-state=notRunning]") &&
    !find("[data-testid=stSkeleton], [data-testid=stVegaLiteChart]:not(:has(.role-mark path))")
  const before = text()
  const start = performance.now()
  ;[...document.querySelectorAll("button")].find((each) => each.textContent === "Next").click()
  await new Promise((done) => {
    const watcher = new MutationObserver(() => text() !== before && isDrawn() && done(watcher.disconnect()))
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true })
  })
  await frame()
  return performance.now() - start
}
