// Starts Python in a worker, passes requests to it, and stops it.

import { tr } from "../../../player/browser/language.js"
import { keepBytecode, keptBytecode } from "./bytecode.js"
import { showProgress } from "./waiting.js"

const STAGES = 5 // loading the files, and four in the worker

export class Python {
  /** @type {Worker | undefined} */
  #worker
  /** @type {Record<string, string>} */
  #parcels = {}
  isReady = false

  /**
   * @param {Setup} setup
   * @param {(message: FromPython) => void} take
   * @param {(problem: string) => void} fail it cannot start
   */
  constructor(setup, take, fail) {
    this.setup = setup
    this.take = take
    this.fail = fail
    this.#loadParcels().then(() => this.#start())
  }

  /** @param {NumberedMessage[]} messages */
  ask(messages) {
    this.#worker?.postMessage({ kind: "request", text: JSON.stringify(messages) })
  }

  /** A browser cannot interrupt a worker, so a new one takes its place. */
  restart(mayUseBytecode = true) {
    this.#worker?.terminate()
    this.isReady = false
    this.#start(mayUseBytecode)
  }

  /** It never ends if a file is missing, so that nothing that needs Python is tried. */
  async #loadParcels() {
    const sizes = Object.entries(this.setup.parcels)
    const total = sizes.reduce((sum, [, size]) => sum + size, 0)
    let loaded = 0
    globalThis.c45Parcel = (name, packed) => {
      this.#parcels[name] = packed
    }
    showProgress(tr("Loading Python"), 0)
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
      showProgress(tr("Loading Python"), loaded / total / STAGES)
    })
    await Promise.all(loading)
  }

  async #start(mayUseBytecode = true) {
    let stage = 1
    showProgress(tr("Starting Python"), stage / STAGES)
    const key = Object.keys(this.setup.parcels).join()
    const bytecode = mayUseBytecode ? await keptBytecode(key) : undefined
    const failed = (reason = "") => {
      if (this.isReady) return this.take({ kind: "failed", reason })
      if (bytecode) return this.restart(false)
      this.fail(
        tr(
          "Python cannot start here. This site's security policy may forbid it, or this browser may be too old. Try another browser, or tell the owner of the site that its policy must allow workers and WebAssembly.",
        ),
      )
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
      if (data.kind === "stage") showProgress(tr("Starting Python"), ++stage / STAGES)
      if (data.kind === "said") this.take(JSON.parse(data.text))
      if (data.kind === "bytecode") keepBytecode({ key, files: data.files })
      if (data.kind === "failed") failed(data.reason.trim().split("\n").at(-1))
      if (data.kind === "ready") {
        this.isReady = true
        this.take(data)
      }
    }
    const { pyodide: info } = this.setup
    this.#worker.postMessage({ kind: "start", parcels: this.#parcels, info, bytecode })
  }
}
