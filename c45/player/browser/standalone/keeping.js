// What the browser keeps: a visitor's work, and bytecode for later visits.
// A browser may refuse either, above all in a frame. The page then still works.

const WORK = `c45 own table ${location.pathname}`
const BYTECODE = "bytecode"

let lastLasting = "" // a tab that has changed nothing must not write over another's work

/** @returns {StandaloneWork} */
export function keptWork() {
  try {
    const work = JSON.parse(sessionStorage.getItem(WORK) ?? localStorage.getItem(WORK) ?? "")
    lastLasting = lasting(work)
    if (work.format === 1) return work
  } catch {
    // Nothing was kept.
  }
  return { format: 1, pasted: "", answers: {} }
}

/**
 * @param {StandaloneWork} work
 * @returns whether it was kept
 */
export function keepWork(work) {
  try {
    sessionStorage.removeItem(WORK) // or a reload could bring back an older table
    sessionStorage.setItem(WORK, JSON.stringify(work))
    if (lasting(work) !== lastLasting) localStorage.setItem(WORK, lasting(work))
    lastLasting = lasting(work)
    return true
  } catch {
    return false
  }
}

/**
 * The part that exists nowhere else. A file goes with the tab, since computers may be shared.
 * @param {StandaloneWork} work
 */
function lasting({ format, table, pasted, answers }) {
  return JSON.stringify({ format, table: table?.isPasted ? table : undefined, pasted, answers })
}

/**
 * @param {string} key
 * @returns {Promise<Bytecode | undefined>}
 */
export async function keptBytecode(key) {
  const kept = await inDatabase("readonly", (store) => store.get(location.pathname))
  return kept?.key === key ? kept : undefined
}

/** @param {Bytecode} bytecode */
export function keepBytecode(bytecode) {
  inDatabase("readwrite", (store) => store.put(bytecode, location.pathname))
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 */
async function inDatabase(mode, ask) {
  try {
    const opening = indexedDB.open("c45")
    opening.onupgradeneeded = () => opening.result.createObjectStore(BYTECODE)
    const database = await resultOf(opening)
    return await resultOf(ask(database.transaction(BYTECODE, mode).objectStore(BYTECODE)))
  } catch {
    return undefined
  }
}

/** @param {IDBRequest} request */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result)
    request.onerror = reject
  })
}
