// The shapes that Python sends and that the panes share. Only `tsc` reads this; there is no build.

/** A row of code. The first character of each piece is its class, as _highlight.py gives it. */
type Pieces = string[];
type Box = [x: number, y: number, width: number, height: number];
type Badge = [text: string, tone: number | null];
/** Sets one cell of the state; null empties it. */
type Change = [kind: string, key: number, value: any];

interface Line {
  rows: Pieces[];
  block: number | null;
  sourceLine: number | null;
  hidden: boolean;
}

interface Step {
  reason: string;
  phase: string;
  at?: number;
  also: number[];
  quiet: number[];
  edges: number[];
  tags: Record<string, string[]>;
  changes: Change[];
  sourceLine?: number;
}

interface Walk {
  line: number;
  label: string;
  choice: string;
  steps: Step[];
}

interface Table {
  title: string;
  columns: string[];
  newestFirst: boolean;
  hideEmpty: boolean;
  kind: string;
}

interface Region {
  blocks: Record<number, Box>;
  curves: Record<number, number[]>;
  stubs: Record<number, Box>;
}

/** What packing.py writes, as scene.js completes it. */
interface Scene {
  title: string;
  subtitle: string;
  fullSubtitle: string;
  notices: [kind: "hint" | "ok" | "warning", text: string][];
  lines: Line[];
  shortNames: Map<string, string>;
  fullNames: Map<string, string>;
  source: { name: string; first: number; rows: Pieces[]; numbers: string[] } | null;
  blocks: any[];
  edges: { ends: [number, number | null]; lines: number[]; unwinding: number[] }[];
  drawings: { firstStep: number; regions: Region[] }[];
  tables: Table[];
  tones: [tone: string, meaning: string][];
  steps: Step[];
  walks: Walk[];
  walksFrom: Map<number, number[]>;
}

/** The traits of stepper.py. */
interface Traits {
  step: number;
  walk: number;
  filters: Record<string, string>;
  closed_panes: string[];
  theme: string;
}

/** All that a pane needs in order to draw the current step. */
interface StepView {
  scene: Scene;
  cells: import("./timeline.js").Cells;
  timeline: import("./timeline.js").Timeline;
  step: Step;
  number: number;
  difference: Map<number, boolean>;
  selected: number | null;
  walk: number;
  filters: Record<string, string>;
  matching: number[];
  focus?: number;
  sourceLine?: number;
  isPrinting: boolean;
  showsIR: boolean;
}

interface Pane {
  element: HTMLElement;
  update(view: StepView): unknown;
  settle?(): void;
  observer?: ResizeObserver;
  list?: { observer: ResizeObserver };
}
