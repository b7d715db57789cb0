/** Where a component is drawn, and what it shows. */
interface Mount<Data> {
  data: Data
  parentElement: HTMLElement
}

// biome-ignore lint/suspicious/noExplicitAny: each has its own kind of data
type Components = Record<string, (mount: any) => unknown>

/** What Streamlit hands to a component. */
interface Carrier<Data> extends Mount<Data> {
  name: string
  setStateValue(name: string, value: unknown): void
  setTriggerValue(name: string, value: unknown): void
}

/** How a host spells an address. */
interface AddressBar {
  read(): { page: string; query: string }
  canShow(page: string): boolean
  link(page: string, query: string): string
  write(page: string, query: string, isNewEntry: boolean): void
}

/** `Channel.take` has the fields of each kind. */
interface Message {
  kind:
    | "open"
    | "moved"
    | "want"
    | "press"
    | "pick"
    | "cell"
    | "lacking"
    | "full"
    | "uploaded"
    | "saved"
    | "wake"
    | "use"
  [field: string]: unknown
}

type NumberedMessage = Message & { number: number }

/** What the app's first component brings, beside its code. */
interface Start {
  pages: string[]
  styles: string
  pageStyles: string
}

interface Reply {
  session: string
  heard: number
  language?: Language
  work?: WorkToKeep
}

interface KeptWork {
  index?: string
  blobs: Record<string, string>
  records: Record<string, string>
}

/** `Channel.to_keep` writes it. */
interface WorkToKeep {
  version: number
  index: string
  blobs: Record<string, string>
  records: Record<string, string>
  timesForgotten: number
  isBegun: boolean
  isUnsaved: boolean
}

interface ViewReply extends Reply {
  page: string
  query: string
  turn: number
  entry: number
  script: string
  bundles: Record<string, string>
}

/** What the app's server has made for downloading, by id. */
type OfferedFiles = Record<string, { name: string; path: string }>

interface PlayerPlace {
  page: string
  turn: number
  keys: Record<string, string>
  isFirst: boolean
  /** A step that the player has gone on to, but has no frame of yet. */
  awaited?: { script: string; step: number }
}

interface PlayerData {
  session: string
  turn: number
  page: string
  script: string
  header: Header
  place: Place
  habits: Pick<Host, "asksFirst" | "tab">
  bundle: string
}

/** Our components by name. It is set by `main.js`, which carries all their code. */
declare var c45: Components | undefined

/** What we use of the Navigation API. TypeScript and older browsers lack it. */
interface NavigateEvent extends Event {
  navigationType: string
  destination: { key: string }
}
declare var navigation:
  | {
      addEventListener(type: "navigate", listener: (event: NavigateEvent) => void): void
      traverseTo(key: string): void
    }
  | undefined
