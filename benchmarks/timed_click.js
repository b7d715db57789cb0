// Clicks Next. Gives the milliseconds until the new text, formulas and charts are painted, and
// until the server's answer has been drawn as well.
async () => {
  const seen = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility({ visibilityProperty: true }))
  const text = () => seen(".c45 h3, [data-testid=stText]")[0]?.textContent
  const isDrawn = () => !seen("[data-testid=stSkeleton], [data-testid=stVegaLiteChart]:not(:has(.role-mark path))").length
  const isIdle = () => document.querySelector("[data-test-script-state=notRunning]")
  const until = async (holds) => {
    await new Promise((done) => {
      const watcher = new MutationObserver(() => holds() && done(watcher.disconnect()))
      watcher.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true })
    })
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)))
    return performance.now() - start
  }
  const before = text()
  const answer = () => document.querySelector(".stepper")?.dataset.answered ?? text()
  const lastAnswer = answer()
  const times = [until(() => text() !== before && isDrawn()), until(() => answer() !== lastAnswer && isIdle())]
  const start = performance.now()
  seen("button").find((each) => each.textContent === "Next").click()
  const patience = new Promise((_, fail) => setTimeout(() => fail(new Error(`Stuck at: ${before}`)), 10000))
  return Promise.race([Promise.all(times), patience])
}
