// The player inside Streamlit: it asks for bundles through the component's state.

import { Player, placeKeys } from "../../player/browser/player.js"
import { Store } from "../../player/browser/store.js"
import { followPlayer, ifCurrent, lecturer, wakeServer } from "./address.js"
import { sendAlone } from "./sending.js"

const SCRIPTS_KEPT = 8
const FIRST_PATIENCE = 1500 // then the server may have been restarted; each further wait doubles
const MOST_PATIENCE = 8000

/** One script's parts and the visitor's place in it. Both outlast a visit to another page. */
class Showing {
  /** @type {Map<string, (bundle: string) => void>} */
  #waiting = new Map()
  /** @type {number | undefined} */
  #timer
  #requests = 0
  /** @type {Place | undefined} */
  place
  store = new Store((name) => this.#fetch(name))

  /** @param {Mount<PlayerData>} mount */
  constructor(mount) {
    this.mount = mount
  }

  /**
   * @param {Mount<PlayerData>} mount
   * @returns whether the server has moved us
   */
  async receive(mount) {
    const [old, { data }] = [this.mount.data, mount]
    // A new session is a restarted server, which knows less about where we are than we do.
    const hasJumped = !this.place || (data.jump !== old.jump && data.session === old.session)
    if (hasJumped) this.place = data.place
    this.mount = mount
    for (const [name, bundle] of Object.entries(data.bundles)) {
      const deliver = this.#waiting.get(name)
      this.#waiting.delete(name)
      if (deliver) deliver(bundle)
      else if (name.startsWith("step/") && !this.store.peek(name)) await this.store.add(bundle)
    }
    return hasJumped
  }

  /** Every request names all that is still missing, so none is lost when two runs merge. */
  ask(patience = FIRST_PATIENCE) {
    clearTimeout(this.#timer)
    if (!this.#waiting.size || onShow?.showing !== this) return
    sendAlone(() => {
      const { script, jump } = this.mount.data
      const want = { script, jump, names: [...this.#waiting.keys()], request: ++this.#requests }
      if (onShow?.showing === this) this.mount.setStateValue("want", want)
    })
    this.#timer = setTimeout(() => {
      if (this.#waiting.size && onShow?.showing === this) wakeServer()
      setTimeout(() => this.ask(Math.min(2 * patience, MOST_PATIENCE)), 100) // as its own request
    }, patience)
  }

  /**
   * @param {string} name
   * @returns {Promise<string>}
   */
  #fetch(name) {
    return new Promise((deliver) => {
      this.#waiting.set(name, deliver)
      this.ask()
    })
  }
}

/** @type {Map<string, Showing>} */
const showings = new Map()
/** @type {{showing: Showing, player: Player, parent: HTMLElement} | undefined} */
let onShow

/** @param {Mount<PlayerData>} mount */
export function mountPlayer(mount) {
  ifCurrent(mount.data, () => updatePlayer(mount))
  return () => {
    if (onShow?.parent === mount.parentElement) closePlayer()
  }
}

/** @param {Mount<PlayerData>} mount */
async function updatePlayer(mount) {
  const { data, parentElement: parent } = mount
  const showing = showings.get(data.script) ?? new Showing(mount)
  const last = [...showings.values()].findLast((each) => each.mount.data.page === data.page)
  showings.delete(data.script)
  showings.set(data.script, showing)
  if (showings.size > SCRIPTS_KEPT) showings.delete([...showings.keys()][0])

  const hasJumped = await showing.receive(mount)
  if (last && last !== showing && hasSameSteps(last.mount.data, data)) showing.place = last.place
  if (!parent.isConnected || [...showings.values()].at(-1) !== showing) return
  const isNew = onShow?.showing !== showing || onShow.parent !== parent
  if (isNew) {
    closePlayer()
    onShow = {
      showing,
      parent,
      player: new Player(parent, data.cover, showing.store, hostOf(showing)),
    }
    showing.ask()
  }
  if (isNew || hasJumped) onShow?.player.goTo(showing.place ?? data.place)
}

/**
 * The server moves a page whenever its steps change. It does not for a new word in one of them.
 * @param {PlayerData} old
 * @param {PlayerData} now
 */
function hasSameSteps(old, now) {
  return old.session === now.session && old.jump === now.jump && old.cover.count === now.cover.count
}

function closePlayer() {
  onShow?.player.close()
  onShow = undefined
}

/**
 * @param {Showing} showing
 * @returns {Host}
 */
function hostOf(showing) {
  return Object.assign(lecturer, {
    keys: document,
    /** @param {string} action */
    act: (action) => showing.mount.setTriggerValue("act", action),
    /** @type {Host["moved"]} */
    moved(place, address) {
      showing.place = place
      if (address === undefined) return
      followPlayer({ page: showing.mount.data.page, keys: placeKeys(place, address) })
    },
  })
}
