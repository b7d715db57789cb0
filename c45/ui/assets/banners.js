// A refusal is said at the top of the page, which may be out of sight.

let lastWords = ""

/** Call this when a page has been drawn. */
export function showNewBanner() {
  const banner = document.querySelector(".st-key-banners p")
  if (banner?.textContent !== lastWords) banner?.scrollIntoView({ block: "nearest" })
  lastWords = banner?.textContent ?? ""
}
