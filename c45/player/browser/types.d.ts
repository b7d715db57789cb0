// The script's format, as `script.py` and the files beside it write it.

/** What a player must know before the first frame. */
interface Header {
  layout: "growth" | "pruning" | "comparing" | "lessons"
  count: number
  chunk: number
  hasNodes: boolean
  /** Text: a step that can be reached from every other. */
  landmark?: { label: string; step: number }
  pseudocode?: [stage: string, line: string][]
  /** `plain.py` grows the tree that these settings grow. The part "python/0" has its lines. */
  hasPython?: boolean
  hasPlot?: boolean
  /** In pixels: the brief drawing of the largest tree that any step shows. */
  treeWidth?: number
  /** The strip's cells show the gain, and the score under it. */
  hasTwoScores?: boolean
  /** The steps that a recording has. It has no cuts but the stops. */
  recorded?: number[]
  reading?: NumberReading
}

interface Language {
  decimalMark: string
  code: string
  /** By its English words: a message's translation, or its plural forms. */
  messages: Record<string, string[]>
}

/** All that a page of its own can play, as `interactive.py` writes it. */
interface Recordings {
  language: Language
  tabs: Record<string, Recording>
  /** Where the scripts' buttons lead, by action. */
  links: Record<string, string>
}

interface Recording {
  header: Header
  addresses: Record<string, number>
  bundles: Record<string, string>
  /** Text. */
  note: string
}

/** All text. The pattern's groups are a number, its divisor and a per cent sign. */
interface NumberReading {
  pattern: string
  unreadable: string
}

/** A score to type. All text. `teach/practice/listing.py` explains the entries. */
interface Check {
  box: string
  label: string
  ifBlank: string[]
  entries: Entry[]
}

interface Entry {
  range: [low: number, high: number]
  after: string[]
  facts: string[]
  isRight: boolean
  words: string
}

/** One step. Every string that is shown is HTML, escaped by Python, unless it says "text". */
interface Frame extends Partial<CutPart> {
  address: string
  nextNode: number
  heading: string
  sentence: string
  working: string
  details: string
  drawings?: Drawn[]
  trees?: TreeState[]
  /** Text: what unfolds the details, if it is not the usual words. */
  summary?: string
  sides?: Panel[]
  activity?: Activity
  /** Text: the titles of all the steps. */
  contents?: string[]
  stage?: string
  /** The lines of `plain.py` that this step carries out, counted from 1. */
  pythonLines?: number[]
  /** Text: what "Ask first" shows in place of the sentence. */
  question?: string | null
  /** What it shows in place of pictures that give the answer away. */
  unanswered?: Partial<CutPart>
  strip?: StripCell[]
  /** Marks, by the node of the tree that they stand under. */
  docked?: Record<number, string>
  cuts?: Cuts
  checks?: Check[]
  regions?: Region[]
  atNode?: number[]
}

/** One side of Compare, apart from its tree. */
type Panel = Partial<Pick<Frame, "working" | "trial" | "docked">>

/** A lesson's picture. The prompt and the names are text. */
interface Activity {
  prompt: string
  isSlider: boolean
  first: number
  scenes: (Panel & Pick<Frame, "drawings" | "trees"> & { name: string })[]
}

/** What stands beside a step's words. */
interface Figure {
  /** Called before anything on the page changes. */
  remember?(): void
  show(frame: Frame, place: Place, isHeld: boolean): void
  claimRoom?(): void
  /** The part of showing that must measure the page. */
  settle(): void
}

/** A tree as SVG, with its counts and without them. */
type Drawn = [full: string, brief: string, narrow?: string]

interface TreeState {
  title: string
  nodes: TreeNode[]
  focus: number | null
  highlighted: number[]
  path: number[]
  leaving: number[]
  folded: string
}

/** All text. */
interface TreeNode {
  id: number
  depth: number
  words: string
  step?: number
  title?: string
  fill?: string
  folded?: string
}

/** All text. */
interface StripCell {
  title: string
  result: string
  /** The result where room is short, and before the first such score, its symbol. */
  brief?: string
  measure?: string
  first: number
  last: number
  key?: string
}

interface Cuts {
  html: string
  name: string
  stops: Stop[]
  best: number
  isSample: boolean
  atBest: Following
}

interface Stop {
  threshold: number
  label: string
  score: string
  x: number
  y: number
}

/** All that follows the cut, for some of its stops. The HTML has slots: see `slots.py`. */
interface Following extends Omit<CutPart, "stop" | "line"> {
  stops: Stop[]
  attribute: number
  /** By slot: its HTML at each stop, or at them all. */
  fillings: string[][]
}

/** All that follows the cut, at one stop. */
interface CutPart {
  stop: Stop
  trial: string
  rows: string
  formula: string
  whatIf: string
  line: [attribute: number, threshold: number | null] | null
}

interface Region {
  box: Record<number, [above: number | null, atMost: number | null]>
  isCurrent: boolean
  look?: string
  cut?: [attribute: number, threshold: number]
}

/** All text. */
interface Points {
  total: number
  rows: number[]
  labels: number[]
  classes: { name: string; look: string }[]
  axes: Axis[]
}

interface Axis {
  attribute: number
  name: string
  values: (number | null)[]
}

/** Where a player is. */
interface Place {
  step: number
  cut?: number | null
  isUnfolded?: boolean
}

/** Whatever the player runs in: an app, a file or a notebook. */
interface Host {
  /** Where key presses are heard. */
  keys: EventTarget
  asksFirst: boolean
  /** Build's view under the tree: "plot", "code", "python", or "" for the rows. */
  tab: string
  /** Where typed scores are kept. */
  answers?: Record<string, string>
  /** The address is missing while the step's frame is on its way. */
  moved(place: Place, address?: string): void
  act(action: string): void
}

interface StillTrees {
  drawings: Drawn[]
  trees: TreeState[]
  height: number
  /** Marks that travel down the first tree. */
  docked: Record<number, string>
}

interface StillNode {
  trial: string
  rows: string
  isCounted: boolean
  isScored: boolean
}
