// Presses Next to the end, and lists whatever a step does not show without scrolling.
export default async function () {
  const MUST_SHOW = `.controls, .question, .picture, math, .working > *, .below > *, .scene > *,
    .further summary, .trial .box, .icon, .current`
  const player = document.querySelector(".player")
  const count = Number(player.querySelector(".controls input").max)
  const frame = () => new Promise(requestAnimationFrame)
  const places = () =>
    [...player.querySelectorAll(".controls > *")].map((each) => each.offsetLeft).join()
  const [problems, controls] = [[], places()]

  function check(step) {
    for (const each of player.querySelectorAll(MUST_SHOW)) {
      const box = each.getBoundingClientRect()
      const frames = [document.documentElement, each.closest(".figure"), each.closest(".reading")]
      const isOutside = frames.filter(Boolean).some((around) => {
        const room = around.getBoundingClientRect()
        const bottom = Math.min(innerHeight, around.matches(".figure") ? room.bottom : innerHeight)
        return box.left < room.left - 1 || box.right > room.right + 1 || box.bottom > bottom + 1
      })
      if (box.width && each.checkVisibility() && isOutside)
        problems.push(
          `${step}: ${each.className.baseVal ?? each.className} ${each.textContent.slice(0, 30)}`,
        )
    }
    if (Number.parseFloat(getComputedStyle(player.querySelector(".reading")).fontSize) < 16)
      problems.push(`${step}: the working is not at full size`)
    if (player.querySelector(".crowded")) problems.push(`${step}: the trial split scrolls`)
    if (places() !== controls) problems.push(`${step}: the controls moved`)
  }

  function checkLesson(step) {
    player.querySelector(".quiz input").click()
    for (const button of player.querySelectorAll(".doing button")) {
      button.click()
      check(step)
    }
    const slider = player.querySelector(".doing input")
    for (let value = 0; value <= Number(slider?.max); value++) {
      slider.value = value
      slider.dispatchEvent(new Event("input", { bubbles: true }))
      check(step)
    }
  }

  player.querySelector("[name=first]").click()
  for (let step = 1; step <= count; step++) {
    const deadline = performance.now() + 15000
    while (player.dataset.shown !== String(step)) {
      if (performance.now() > deadline) throw new Error(`Step ${step} of ${count} never came`)
      await frame()
    }
    check(step)
    if (player.matches(".lessons")) checkLesson(step)
    player.querySelector("[name=next]").click()
  }
  return { count, problems }
}
