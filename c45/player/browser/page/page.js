// The player on a page of its own: the bundles are in the page, and the place is in its address.

import { find, findAll } from "../dom.js"
import { useLanguage } from "../language.js"
import { Player, placeKeys } from "../player.js"
import { Store } from "../store.js"
import { writeHash } from "./hash.js"

/** @type {Recordings} */
const { tabs, links, language } = JSON.parse(find(document, "#recordings").textContent ?? "")
/** @type {Record<string, Place>} each tab's, for coming back to it */
const places = {}
let openTab = ""
/** @type {Player | undefined} */
let player

/** @type {Host} */
const host = {
  keys: document,
  asksFirst: false,
  tab: "",
  answers: history.state?.answers ?? {}, // so that they outlast a reload
  act: (action) => (action in tabs ? showTab(action) : location.assign(links[action])),
  moved(place) {
    places[openTab] = place
    const { addresses, header } = tabs[openTab]
    const at = Object.keys(addresses).find((each) => addresses[each] === place.step) ?? ""
    const keys = Object.entries({ page: openTab, ...placeKeys(place, at, host, header) })
    writeHash(`#${new URLSearchParams(keys.filter(([, value]) => value))}`, {
      answers: host.answers,
    })
  },
}

function followAddress() {
  const keys = new URLSearchParams(location.hash.slice(1))
  const names = Object.keys(tabs)
  const name = names.find((each) => each === keys.get("page")) ?? names[0]
  const step = new Map(Object.entries(tabs[name].addresses)).get(keys.get("at") ?? "") ?? 0
  const cut = Number.parseFloat(keys.get("cut") ?? "")
  host.asksFirst = keys.has("ask")
  host.tab = keys.get("tab") ?? ""
  showTab(name, { step, cut: Number.isFinite(cut) ? cut : null, isUnfolded: keys.has("more") })
}

/** @param {string} name */
function showTab(name, place = places[name] ?? { step: 0 }) {
  const { header, bundles, note } = tabs[name]
  /** @param {string} wanted */
  const bundleWith = async (wanted) => {
    const [kind, number] = wanted.split("/")
    if (kind === "step") return bundles[`chunk/${Math.floor(Number(number) / header.chunk)}`] ?? ""
    return bundles[wanted] ?? ""
  }
  if (name !== openTab) {
    openTab = name
    player?.close()
    player = new Player(find(document, "main"), header, new Store(bundleWith), host)
    find(document, "#note").textContent = note
    for (const each of tabButtons) each.ariaCurrent = each.name === name ? "page" : null
  }
  player?.goTo(place)
}

/** @type {HTMLButtonElement[]} */
const tabButtons = findAll(document, "header button")
for (const each of tabButtons) each.onclick = () => showTab(each.name)
useLanguage(language)
addEventListener("hashchange", followAddress)
followAddress()
