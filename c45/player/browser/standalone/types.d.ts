// What passes between own.html, its worker and `c45/state/standalone/page.py`.

/** As `c45/exports/standalone/parcels.py` writes it into the page. */
interface StandaloneSetup {
  /** The size of each, by its path. */
  parcels: Record<string, number>
  pyodide: object
  /** The worker's code. */
  worker: string
  maxBytes: number
  tooLarge: string
  language: Language
}

interface OwnTable {
  id: string
  /** The content is in Base64. There are two only for a .names and a .data file. */
  files: { name: string; content: string }[]
  overrides: object | null
  isPasted?: boolean
}

/** What the tab keeps for a reload. Without any file, it is also what outlasts the tab. */
interface StandaloneWork {
  format: 1
  table?: OwnTable
  /** To go back to, while `table` cannot be used. */
  lastUsable?: { table: OwnTable; address: string }
  pasted: string
  /** Where the visitor was, for when they come back by a link that has no address. */
  address?: string
  /** By script. */
  answers: Record<string, Record<string, string>>
}

/** A name, and its arguments. */
type StandaloneAction = unknown[]

/** `title` and `problem` are text, and the other strings that are shown are HTML. */
interface StandaloneScreen {
  title: string
  isUsable: boolean
  overrides: object
  page: string
  query: string
  problem: string
  tabs: string
  presets: string
  settings: string
  banner: string
  report: string
  player?: {
    script: string
    header: Header
    place: Place
    habits: { asksFirst: boolean; tab: string }
    bundle: string
  }
}

/** What a first start has compiled. `key` names the parcels that it was made from. */
interface Bytecode {
  key: string
  files: PythonFile[]
}

interface PythonFile {
  path: string
  content: Uint8Array
}

/** What we use of Emscripten's file system. */
interface PythonDisk {
  mkdirTree(path: string): void
  writeFile(path: string, content: Uint8Array, options: { canOwn: boolean }): void
  utime(path: string, used: number, changed: number): void
}

declare var c45Parcel: (name: string, packed: string) => void
// biome-ignore lint/suspicious/noExplicitAny: its types come only with the download
declare var pyodide: any
