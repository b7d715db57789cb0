// What passes between own.html, its worker and `html/session.py`.

/** As `html/publishing.py` writes it into the page. */
interface Setup {
  /** The size of each, by its path. */
  parcels: Record<string, number>
  pyodide: object
  /** The worker's code. */
  worker: string
  maxBytes: number
  language: Language
  pages: string[]
  /** Where this page opens. */
  address: string
  /** What shows while Python starts, by the hash that it is right for. */
  firstScreens: Record<string, PythonScreen | undefined>
}

interface PythonScreen {
  html: string
  /** Each one's name and data, by the id of its element. */
  components: Record<string, [string, unknown]>
}

type FromPython =
  | { kind: "ready" }
  | ({ kind: "work" } & Reply)
  | ({ kind: "view" | "done" } & ViewReply)
  | { kind: "progress"; name: string; activity: string; fraction: number }
  | { kind: "file"; name: string; content: string }
  | ({ kind: "screen" } & PythonScreen)
  | { kind: "failed"; reason: string }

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
