/** What Streamlit hands to a component. */
interface Mount<Data> {
  name: string
  data: Data
  parentElement: HTMLElement
  setStateValue(name: string, value: unknown): void
  setTriggerValue(name: string, value: unknown): void
}

/** `Channel._take` has the fields of each kind. */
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
    | "wake"
  [field: string]: unknown
}

interface Reply {
  session: string
  heard: number
  pages: string[]
  styles?: string
  language?: Language
  work?: WorkToKeep
}

/** `Channel._to_keep` writes it. */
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
declare var c45: Record<string, (mount: Mount<never>) => unknown> | undefined
