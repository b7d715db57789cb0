/** What Streamlit hands to a component. */
interface Mount<Data> {
  name: string
  data: Data
  parentElement: HTMLElement
  setStateValue(name: string, value: unknown): void
  setTriggerValue(name: string, value: unknown): void
}

/** Which visit a message belongs to, and the last address that the server opened for us. */
interface Stamp {
  session: string
  opened: number
}

/** The part of the stored index that the browser reads. */
interface StoredIndex {
  current: string
  tables?: { blob: string | null }[]
}

interface AddressData extends Stamp {
  work: { index: StoredIndex | null; blobs: Record<string, string>; isRestored: boolean }
  /** The address names an own table, which only this tab can supply. */
  isWaiting: boolean
  styles: string
  pages: string[]
  page: string
  query: string
  table: string
}

interface PlayerData extends Stamp {
  script: string
  page: string
  cover: Cover
  place: Place
  jump: number
  bundles: Record<string, string>
}

interface TreesData {
  drawings: string[]
  trees: TreeState[]
  height: number
  /** Marks that travel down the first tree. */
  docked: Record<number, string>
}

interface NodeData {
  trial: string
  rows: string
  isCounted: boolean
  isScored: boolean
}

type Components = Record<string, (mount: Mount<never>) => (() => void) | undefined>

/** Set by `main.js`, which carries all the code. */
declare var c45: Components | undefined
