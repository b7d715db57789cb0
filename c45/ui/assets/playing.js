// The player on a page of the app. It fetches its steps, and reports its buttons, through the channel.

import { Player, placeKeys } from "../../player/browser/player.js"
import { Store } from "../../player/browser/store.js"
import { followPlayer, followPlayerTo, reportPlace } from "./address.js"
import { isUnheard, tell } from "./channel.js"

/** One script's parts, and the visitor's place in it. */
class Showing {
  /** @type {Map<string, (bundle: string) => void>} */
  waiting = new Map()
  store = new Store((name) => this.#fetch(name))
  /** @type {Player | undefined} */
  player

  /** @param {PlayerData} data */
  constructor(data) {
    this.data = data
    this.place = data.place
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
    if (names.length && this.player) tell({ kind: "want", script: this.data.script, names })
  }

  close() {
    this.player?.close()
    this.player = undefined
  }

  /**
   * @param {string} name
   * @returns {Promise<string>}
   */
  #fetch(name) {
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
