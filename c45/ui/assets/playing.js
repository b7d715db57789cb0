// The player on a page of the app. It fetches its steps, and reports its buttons, through the channel.

import { Player, placeKeys } from "../../player/browser/player.js"
import { Store } from "../../player/browser/store.js"
import { followPlayer, followPlayerTo, reportPlace } from "./address.js"
import { isUnheard, tell } from "./channel.js"

// The steps around the first one that are fetched at once. The others wait until they are near.
const BEHIND = 3
const AHEAD = 6

/** A store whose frames may come without their drawings, if those are the first frame's. */
class SharingStore extends Store {
  /** @type {Frame["drawings"]} */
  drawings

  /** @param {string} name */
  peek(name) {
    const part = super.peek(name)
    if (part?.drawings === null) part.drawings = this.drawings
    return part
  }
}

/** One script's parts, and the visitor's place in it. */
class Showing {
  /** @type {Map<string, (bundle: string) => void>} */
  waiting = new Map()
  store = new SharingStore((name) => this.#fetch(name))
  /** @type {Player | undefined} */
  player
  /** @type {Promise<void> | undefined} */
  #nearest
  /** @type {(value?: unknown) => void} */
  #setOff = () => {}
  #hasSetOff = new Promise((done) => {
    this.#setOff = done
  })

  /** @param {PlayerData} data */
  constructor(data) {
    this.data = data
    this.place = data.place
    this.first = data.place.step
    this.ahead = Math.min(AHEAD, data.header.chunk)
    /** @type {Host} */
    this.host = {
      ...data.habits,
      keys: document,
      act: (button) => {
        reportPlace()
        tell({ kind: "press", script: data.script, button })
      },
      moved: (place, at) => {
        this.place = place
        const gone = place.step - this.first
        if (at === undefined || gone < 0 || gone > this.ahead / 2) this.#setOff()
        if (at === undefined) return followPlayerTo({ script: data.script, step: place.step })
        const { page, turn, header } = this.data
        const keys = placeKeys(place, at, this.host, header)
        followPlayer({ page, turn, keys, isFirst: !place.step })
      },
    }
  }

  /** Every request names all that is still missing, so a reply that is lost costs nothing. */
  ask() {
    const names = [...this.waiting.keys()]
    const drawn = this.store.drawings && this.first
    if (names.length && this.player) tell({ kind: "want", script: this.data.script, names, drawn })
  }

  close() {
    this.player?.close()
    this.player = undefined
  }

  /**
   * The player asks for whole chunks. Python is asked only for the steps that we lack, and only
   * for the nearest until the visitor sets off.
   * @param {string} name
   * @returns {Promise<string>}
   */
  async #fetch(name) {
    const [kind, number] = name.split("/")
    if (kind !== "chunk") return this.#request(name)
    const { chunk } = this.data.header
    this.store.drawings ??= this.store.peek(`step/${this.first}`)?.drawings
    const behind = Math.min(BEHIND, chunk)
    this.#nearest ??= this.store.load(this.#lacking(this.first - behind, behind + 1 + this.ahead))
    await this.#nearest
    await this.#hasSetOff
    return this.#request(this.#lacking(Number(number) * chunk, chunk))
  }

  /**
   * @param {number} start
   * @param {number} length
   * @returns {string} the name of a bundle with those of these steps that we lack, if we lack any
   */
  #lacking(start, length) {
    const steps = Array.from({ length }, (_, at) => start + at)
      .filter((step) => step >= 0 && step < this.data.header.count)
      .filter((step) => !this.store.peek(`step/${step}`))
    return steps.length ? `steps/${steps.join("/")}` : ""
  }

  /**
   * @param {string} name
   * @returns {Promise<string>}
   */
  async #request(name) {
    if (!name) return ""
    return new Promise((deliver) => {
      this.waiting.set(name, deliver)
      this.ask()
    })
  }
}

/** @type {Showing | undefined} */
let showing
/** @type {Mount<PlayerData> | undefined} */
let latestMount

/** @param {ViewReply} reply */
export function takeBundles({ script, bundles }) {
  if (script !== showing?.data.script) return
  for (const [name, bundle] of Object.entries(bundles)) {
    showing.waiting.get(name)?.(bundle)
    showing.waiting.delete(name)
  }
  if (!isUnheard("want")) showing.ask()
}

/** @param {Mount<PlayerData>} mount */
export function mountPlayer(mount) {
  latestMount = mount
  updatePlayer(mount)
  return () => {
    if (showing?.player?.screen.root.parentElement === mount.parentElement) showing.close()
  }
}

/** @param {Mount<PlayerData>} mount */
async function updatePlayer(mount) {
  const { data, parentElement: parent } = mount
  const next = showing?.data.script === data.script ? showing : new Showing(data)
  if (!next.store.peek(`step/${data.place.step}`)) await next.store.add(data.bundle)
  if (mount !== latestMount || !parent.isConnected) return
  // A new session is a restarted Python, which knows less about where we are than we do.
  const hasJumped = data.turn !== next.data.turn && data.session === next.data.session
  if (next !== showing || next.player?.screen.root.parentElement !== parent) showing?.close()
  showing = next
  showing.data = data
  if (hasJumped) {
    showing.place = data.place
    Object.assign(showing.host, data.habits)
  }
  if (showing.player && !hasJumped) {
    showing.player.tellHost()
  } else {
    showing.player ??= new Player(parent, data.header, showing.store, showing.host)
    showing.player.goTo(showing.place)
  }
  showing.ask() // a new session has heard none of the earlier requests
}
