// The shapes of what bidtree/site/card.py puts into the page.

declare const BUILT: { model: Model; page: PageData };

/** `false` stands for an empty field in a change; a card never holds it. */
type Value = string | boolean;
type Fields = Record<string, Value>;
/** An operator and its operands: see bidtree/cards/model/logic.py. */
type Question = [string, ...any[]];
/** Left, right, top and bottom, in points. */
type Rectangle = [number, number, number, number];

interface Card {
  layout: string;
  fields: Fields;
  /** What a system's bids give for the WBF card's cells, and the agreements that those words tell. */
  drafted?: Fields;
}

interface Field {
  kind: "box" | "choice" | "text" | "range" | "points" | "bid" | "lead" | "cell";
  label: string;
  area: string;
  options?: string[];
  words?: string;
  covers?: Record<string, string[]>;
  ranked?: boolean;
}

/** Action, field, value, whether it is needed to light the button, and when it applies. */
type Step = ["blank" | "set" | "add" | "clear" | "say", string, Value, boolean, Question?];

interface Macro {
  name: string;
  group: string;
  about: string;
  /** Its name in bidtree.macros, unless it is a user's own. */
  python?: string;
  steps: Step[];
}

/** What a button or an entry did, kept so that it can be taken back later. */
interface Press {
  /** The macro's group and name, or the field. */
  cause: string;
  before: Card;
  after: Card;
}

interface Work {
  card: Card;
  presses: Press[];
}

interface Link {
  field: string;
  test: Question;
  changes: Fields;
  question: string;
}

interface Check {
  severity: "error" | "warning";
  test: Question;
  message: string;
  fields: string[];
  notes: string[];
  link?: { text: string; href: string };
}

interface Essential {
  what: string;
  test: Question;
  fields: string[];
}

interface Tick {
  field: string;
  values: Value[];
  vague?: string[];
  left?: string;
}

interface Item {
  type: Field["kind"] | "caption" | "push" | "title" | "words";
  text?: string;
  ink?: "r" | "b";
  style?: string;
  fields?: string[];
  width?: number;
  /** The bold card of a holding, counted from 1. */
  bold?: number;
  ticks?: Tick[];
  all?: boolean;
}

interface Row {
  cells: Item[][];
  widths?: number[];
  ruled?: boolean;
  centred?: boolean;
}

interface Section {
  title: string;
  topic: string;
  box: Rectangle;
  strip: "" | "dark" | "light" | "continued";
  blocks: { box: Rectangle; rows: Row[]; framed: boolean }[];
}

interface Layout {
  label: string;
  sections: Section[];
  words: Record<string, string>;
  implied: Record<string, Question>;
  tables?: Tables;
}

/** The WBF card: see bidtree/cards/model/layouts/wbf.py. */
interface Tables {
  front: Part[][];
  back: Part[];
  phrases: Record<string, [string, string | Record<string, string>, Question][]>;
  needed: string[];
  empty: string;
  first: string;
  more: string;
}

interface Part {
  title?: string;
  prompt?: string;
  hint?: string;
  heads?: string[];
  label?: string;
  opening?: string;
  cells?: string[];
  lines?: number;
}

interface Line {
  text: string;
  /** Whether it stays on the card when room is short. */
  first: boolean;
}

interface Model {
  format: number;
  maxText: number;
  maxCell: number;
  maxFile: number;
  /** Each bid and each suit letter, as it is shown. */
  bids: Record<string, string>;
  suits: Record<string, string>;
  patterns: { points: string; range: string };
  properNames: Record<string, string>;
  aliases: string[][];
  parts: string[];
  areas: Record<string, string>;
  fields: Record<string, Field>;
  layouts: Record<string, Layout>;
  layoutNames: string[];
  defaultLayout: string;
  links: Link[];
  checks: Check[];
  essentials: Essential[];
  macros: Macro[];
  help: Record<string, string[]>;
}

/** What a project adds to this page. */
interface PageData {
  macros: Macro[];
  checks: Check[];
  /** For each blank, the phrases that no player wrote. */
  stock: Record<string, string[]>;
  system: { name: string; card: Card; drafted: Fields } | null;
}
