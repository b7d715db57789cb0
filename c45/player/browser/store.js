// The parts of one script that have arrived, and the way to ask for more.

const PARTS_KEPT = 1500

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
  async get(name, bundle = name) {
    if (!this.#parts.has(name)) await this.load(bundle)
    return this.peek(name)
  }

  /** @param {string} text a bundle: Base64 of gzip of JSON */
  async add(text) {
    if (!text) return
    const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0))
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))
    const { values, parts } = await new Response(stream).json()
    if (this.#parts.size > PARTS_KEPT) {
      this.#parts.clear()
      this.#asked.clear()
    }
    for (const [name, fields] of Object.entries(parts)) {
      const entries = Object.entries(fields).map(([field, index]) => [field, values[index]])
      this.#parts.set(name, Object.fromEntries(entries))
    }
  }
}
