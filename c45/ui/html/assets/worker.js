// The worker in which Python runs, so that the page never freezes. `python.js` starts it.

import { unzipped } from "../../../player/browser/bytes.js"

const PAUSE_INTERVAL = 30
const LIBRARY = "/library"
const FOLDERS = ["stdlib.files", "wheels.files", "c45.files"]

/** @type {(messages: string) => void} */
let answer
let lacksBytecode = false

addEventListener("message", async ({ data }) => {
  try {
    if (data.kind === "start") return await start(data.parcels, data.info, data.bytecode)
    answer(data.text)
    if (lacksBytecode) await keepBytecode() // only now, so that the first screen does not wait
  } catch (error) {
    postMessage({ kind: "failed", reason: String(error) })
  }
})

/**
 * @param {Record<string, string>} parcels
 * @param {object} info
 * @param {Bytecode | undefined} bytecode
 */
async function start(parcels, info, bytecode) {
  /** @param {string} name */
  const moduleOf = async (name) => imported(new TextDecoder().decode(await unpacked(parcels[name])))
  // Pyodide fetches its WebAssembly, and a zip of modules that we leave empty. Nothing else can be
  // fetched.
  globalThis.fetch = async (address) => {
    const content = String(address).endsWith(".wasm") ? await wasm : ""
    return new Response(content, { headers: { "Content-Type": "application/wasm" } })
  }

  const wasm = unpacked(parcels["pyodide.asm.wasm"])
  const folders = Promise.all(FOLDERS.map((name) => unpacked(parcels[name])))
  const drawing = moduleOf("graphviz.mjs").then(({ Graphviz }) => Graphviz.load())
  const { loadPyodide } = await moduleOf("pyodide.mjs")
  globalThis.pyodide = await loadPyodide({
    indexURL: "c45:/",
    packageBaseUrl: "c45:/", // or else its default is another site
    lockFileContents: { info, packages: {} },
    createPyodideModule: (await moduleOf("pyodide.asm.mjs")).default,
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (/** @type {PythonDisk} */ disk) => {
      write(disk, (await folders).flatMap(filesIn))
      write(disk, bytecode?.files ?? [])
      postMessage({ kind: "stage" })
    },
  })
  const graphviz = await drawing
  pyodide.registerJsModule("wasm_graphviz", { dot: graphviz.dot.bind(graphviz) })
  pyodide.pyimport("sys").dont_write_bytecode = false // so that `keepBytecode` finds most of it made
  postMessage({ kind: "stage" })

  pyodide.pyimport("numpy")
  postMessage({ kind: "stage" })

  const post = (/** @type {string} */ text) => postMessage({ kind: "said", text })
  answer = pyodide.pyimport("c45.ui.html.session").start(post).answer
  lacksBytecode = !bytecode
  postMessage({ kind: "ready" })
}

/**
 * @param {Uint8Array} joined see `_joined` in `parcels.py`
 * @returns {PythonFile[]}
 */
function filesIn(joined) {
  let end = joined.indexOf("\n".charCodeAt(0)) + 1
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(joined.subarray(0, end)))
  return sizes.map(([path, size]) => {
    end += size
    return { path: `${LIBRARY}/${path}`, content: joined.subarray(end - size, end) }
  })
}

/**
 * @param {PythonDisk} disk
 * @param {PythonFile[]} files
 */
function write(disk, files) {
  for (const { path, content } of files) {
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")))
    disk.writeFile(path, content, { canOwn: true })
    disk.utime(path, 0, 0) // bytecode is only used if its source's date has not changed
  }
}

/**
 * A site's policy is likelier to allow the first way, and WebKit allows only the second.
 * @param {string} code
 */
async function imported(code) {
  try {
    return await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })))
  } catch {
    return await import(`data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`)
  }
}

/** @param {string} packed Base64 of gzip */
async function unpacked(packed) {
  return new Uint8Array(await unzipped(packed).arrayBuffer())
}

async function keepBytecode() {
  lacksBytecode = false
  const files = []
  let lastPause = 0
  for (const path of pyodide.pyimport("c45.exports.standalone.bytecode").compile_in_turn()) {
    files.push({ path, content: pyodide.FS.readFile(path) })
    if (performance.now() - lastPause < PAUSE_INTERVAL) continue
    await new Promise((done) => setTimeout(done))
    lastPause = performance.now()
  }
  postMessage({ kind: "bytecode", files })
}
