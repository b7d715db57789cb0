// Where own.html kept its one table. `own_table.py` reads it.

const KEY = `c45 own table ${location.pathname}`

export function ownTable() {
  try {
    return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY)
  } catch {
    return null // the browser forbids storage
  }
}

/** Call this once the table is kept in today's format. */
export function removeOwnTable() {
  if (!ownTable()) return
  sessionStorage.removeItem(KEY)
  localStorage.removeItem(KEY)
}
