// What a host gives the front end, as `browser/screen.rs` writes it, and what a host is.

type Words = ({ words: string } | { square: string })[];
type Passage = { tone: string; text: Words };
/** Only the host that made it can read it. */
type Errand = unknown;

type Still = { discs: string; to_move: string; last: string | null; turn: Words; is_pass: boolean };
type SquareMark = { square: string; kind: "legal" | "sign" | "score" | "best"; text: string };
type Picture = {
  stills: Still[];
  lit: string[];
  marks: SquareMark[];
  arrows: string[][];
  captions: Passage[];
  is_aside: boolean;
  touch: "nothing" | "taps" | "strokes";
  chosen: string[] | null;
};

type Button = { label: Words; help?: Words; send: Errand; is_on?: boolean | null };
type Controls = {
  back?: Button | null;
  main?: Button | null;
  others: Button[];
  minor?: Button[];
  overlays?: Button[];
  steps?: Button[];
  options?: Button[];
  tools?: Button[];
};
type TextField = { kind: "number" | "text" | "search"; label: Words; suggestion: string; accept: Words };

type MenuRow = {
  heading: Words | null;
  mark: string | null;
  text: Words;
  about: Words;
  is_chosen: boolean;
  /** Whether it is a part of the row above. */
  is_inner?: boolean;
  send: Errand;
  options: Button[];
};
type Menu = { rows: MenuRow[]; filters?: Button[][]; has_preview: boolean; earlier?: Errand; later?: Errand };

/** The part of a screen that an exported page has too. */
type Scenery = {
  scene: string;
  title: Words;
  boards: Picture[];
  text: Passage[];
  prompt: Words;
  list?: Menu | null;
  field?: TextField | null;
  controls: Controls;
  animates: boolean;
};

type GraphPoint = { label: Words; discs: number; is_exact: boolean; grade: string; send: Errand };
type Graph = { caption: Words; points: GraphPoint[]; at: number | null };
type TreeRow = { depth: number; number: number; moves: Button[] };
type LineChart = { title: Words; points: [number, number][] };
type BarChart = { title: Words; bars: { label: Words; part: number; whole: number }[] };

type TutorScreen = Scenery & {
  trail: string[];
  pips: string[];
  clock: Words | null;
  comparison: Picture[];
  charts: ({ line: LineChart } | { bars: BarChart })[];
  graph: Graph | null;
  tree: TreeRow[];
  links: { label: Words; address: string }[];
  theme: string;
  is_busy: boolean;
  has_work: boolean;
  notice: Passage | null;
  download: { name: string; text: string } | null;
};

type Host = {
  /** It fails with an error whose message is the name of a label, or "gone" if a visit would mend it. */
  ask(errand: Errand): Promise<TutorScreen>;
  /** The player is waiting for the answer under way. */
  hurry(): void;
  /** The milliseconds between two looks at a search. */
  pace: number;
  aboutLinks: string;
};
