// Keeps Python's bytecode for later visits. A browser may refuse, and the page then still works.

const BYTECODE = "bytecode"
const SITE = new URL(".", location.href).pathname

/**
 * @param {string} key
 * @returns {Promise<Bytecode | undefined>}
 */
export async function keptBytecode(key) {
  const kept = await inDatabase("readonly", (store) => store.get(SITE))
  return kept?.key === key ? kept : undefined
}

/** @param {Bytecode} bytecode */
export function keepBytecode(bytecode) {
  inDatabase("readwrite", (store) => store.put(bytecode, SITE))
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
