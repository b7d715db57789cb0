// The parts of one script that have arrived, and the way to ask for more.

import { unzipped } from "./bytes.js"

const PARTS_KEPT = 1500

/**
 * @param {string} bundle Base64 of gzip of JSON
 * @returns {Promise<Record<string, any>>} its parts, by name
 */
export async function unpacked(bundle) {
  const { values, parts } = await unzipped(bundle).json()
  /** @param {number | number[]} place */
  const valueAt = (place) => (Array.isArray(place) ? place.map((at) => values[at]) : values[place])
  for (const part of Object.values(parts)) {
    for (const field of Object.keys(part)) part[field] = valueAt(part[field])
  }
  return parts
}

export class Store {
  /** @type {Map<string, any>} */
  #parts = new Map()
  /** @type {Map<string, Promise<void>>} */
  #asked = new Map()
  #fetch

  /** @param {(name: string) => Promise<string>} fetch gives a bundle, or "" if there is none */
  constructor(fetch) {
    this.#fetch = fetch
  }

  /** @param {string} name */
  peek(name) {
    return this.#parts.get(name)
  }

  /** @param {string} bundle */
  wasAsked(bundle) {
    return this.#asked.has(bundle)
  }

  /** @param {string} bundle */
  load(bundle) {
    const loading = this.#asked.get(bundle) ?? this.#fetch(bundle).then((text) => this.add(text))
    this.#asked.set(bundle, loading)
    return loading
  }

  /** @param {string} name */
  async get(name) {
    if (!this.#parts.has(name)) await this.load(name)
    return this.peek(name)
  }

  /** @param {string} bundle */
  async add(bundle) {
    if (!bundle) return
    const parts = await unpacked(bundle)
    if (this.#parts.size > PARTS_KEPT) {
      this.#parts.clear()
      this.#asked.clear()
    }
    for (const [name, part] of Object.entries(parts)) this.#parts.set(name, part)
  }
}
