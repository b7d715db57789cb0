// Starts Python in a worker, passes requests to it, and stops it.

import { tr } from "../language.js"
import { keepBytecode, keptBytecode } from "./keeping.js"

const STAGES = 5 // loading the files, and four in the worker

export class Python {
  /** @type {Worker | undefined} */
  #worker
  /** @type {Promise<void>} */
  #ready
  /** @type {((reply: any) => void)[]} the worker replies in the order in which it was asked */
  #waiting = []
  /** @type {Record<string, string>} */
  #parcels = {}
  #knownTable = ""
  isReady = false

  /**
   * @param {StandaloneSetup} setup
   * @param {(activity: string, fraction: number) => void} report
   * @param {(problem: string) => void} fail
   */
  constructor(setup, report, fail) {
    this.setup = setup
    this.report = report
    this.fail = fail
    this.#ready = this.#loadParcels().then(() => this.#start())
  }

  /** @returns {Promise<void>} */
  get started() {
    return this.#ready
  }

  /**
   * @param {object} request
   * @param {OwnTable} [table]
   * @returns {Promise<any>} nothing, if Python was stopped meanwhile
   */
  async ask(request, table) {
    await this.#ready
    const files = table?.id === this.#knownTable ? undefined : table?.files
    this.#knownTable = table?.id ?? this.#knownTable
    const text = JSON.stringify({ ...request, files, overrides: table?.overrides })
    this.#worker?.postMessage({ kind: "request", text })
    return new Promise((deliver) => this.#waiting.push(deliver))
  }

  /** A browser cannot interrupt a worker, so a new one takes its place. */
  stop() {
    if (!this.isReady) return
    this.#end()
    this.#ready = this.#start()
  }

  #end() {
    this.#worker?.terminate()
    this.isReady = false
    this.#knownTable = ""
    for (const deliver of this.#waiting.splice(0)) deliver(undefined)
  }

  /** It never ends if a file is missing, so that nothing that needs Python is tried. */
  async #loadParcels() {
    const sizes = Object.entries(this.setup.parcels)
    const total = sizes.reduce((sum, [, size]) => sum + size, 0)
    let loaded = 0
    globalThis.c45Parcel = (name, packed) => {
      this.#parcels[name] = packed
    }
    this.report(tr("Loading Python"), 0)
    const loading = sizes.map(async ([path, size]) => {
      const script = document.createElement("script")
      script.onerror = () =>
        this.fail(
          tr(
            "The file {path} could not be loaded. Check your connection, and reload the page. If you copied the site, copy its whole folder.",
            { path },
          ),
        )
      script.src = path
      await new Promise((done) => document.head.appendChild(script).addEventListener("load", done))
      loaded += size
      this.report(tr("Loading Python"), loaded / total / STAGES)
    })
    await Promise.all(loading)
  }

  /** @returns {Promise<void>} */
  async #start(mayUseBytecode = true) {
    const key = Object.keys(this.setup.parcels).join()
    const bytecode = mayUseBytecode ? await keptBytecode(key) : undefined
    let stage = 1
    this.report(tr("Starting Python"), stage / STAGES)
    return new Promise((ready) => {
      const failed = (reason = "") => {
        const wasReady = this.isReady
        this.#end()
        if (wasReady) {
          this.#ready = this.#start()
          this.fail(
            tr("Python failed, and is starting again. Your table is kept. It said: {reason}", {
              reason,
            }),
          )
        } else if (bytecode) {
          ready(this.#start(false))
        } else {
          this.fail(
            tr(
              "Python cannot start here. This site's security policy may forbid it, or this browser may be too old. Try another browser, or tell the owner of the site that its policy must allow workers and WebAssembly.",
            ),
          )
        }
      }
      try {
        // From a disk, only a worker whose code is in its address may start.
        const address = `data:text/javascript,${encodeURIComponent(this.setup.worker)}`
        this.#worker = new Worker(address, { type: "module" })
      } catch {
        return failed()
      }
      this.#worker.onerror = () => failed()
      this.#worker.onmessage = ({ data }) => {
        if (data.kind === "stage") this.report(tr("Starting Python"), ++stage / STAGES)
        if (data.kind === "progress") this.report(data.activity, data.fraction)
        if (data.kind === "reply") this.#waiting.shift()?.(JSON.parse(data.text))
        if (data.kind === "bytecode") keepBytecode({ key, files: data.files })
        if (data.kind === "failed") failed(data.reason.trim().split("\n").at(-1))
        if (data.kind === "ready") {
          this.isReady = true
          this.report(tr("Starting Python"), 1)
          ready()
        }
      }
      const { pyodide: info } = this.setup
      this.#worker.postMessage({ kind: "start", parcels: this.#parcels, info, bytecode })
    })
  }
}
