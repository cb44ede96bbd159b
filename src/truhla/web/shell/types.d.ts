// What the server sends. docs/api.md describes each key.

import type { GameEvent, Result } from "../parts/view.js";

export type Text = Record<string, string>;

export interface PageTexts {
  language: string;
  languages: Record<string, string>;
  texts: Record<string, string | Record<string, string>>;
  untranslated: string[];
}
export type Value = string | number | boolean;
export type Options = Record<string, Value>;

export type OptionInfo = { name: string; default: Value; text: Text } & (
  | { type: "switch" }
  | { type: "number"; min: number; max: number }
  | { type: "choice"; choices: { value: Value; text: Text }[] }
);

export interface Preset {
  id: string;
  title: Text;
  text: Text;
  options: Options;
}

export interface GameInfo {
  id: string;
  name: Text;
  tagline: Text;
  players: { min: number; max: number; default: number };
  presets: Preset[];
  options: OptionInfo[];
  hidden: boolean;
  private_hands: boolean;
  partnerships: boolean;
  simultaneous: boolean;
  raced: boolean;
  clocked: boolean;
  positions: boolean;
  levels: string[];
  steps: string[];
  nearest_steps: Record<string, string>;
  review: boolean;
  lesson: boolean;
  analysis: boolean;
  rollouts: boolean;
  editor: boolean;
  formats: string[];
  minutes: Record<string, Record<string, number>> | null;
}

export interface LessonMove {
  text: string;
  actions: string[];
  then: string[];
  wrong: string;
  taps: string[][];
  look: string[];
}

export interface LessonScene {
  name: string;
  title: string;
  text: string;
  record: Omit<GameRecord, "seated">;
  watched: number;
  seat: number;
  moves: LessonMove[];
  done: string;
}

export interface Lesson {
  rules: string;
  scenes: LessonScene[];
}

export interface Player {
  id: string;
  name: string | null;
  bot: number | null;
  level: string | null;
  program: boolean;
}

export interface Ranking {
  unit: string;
  counts: number[];
  order: number[];
  lead: number;
}

export interface Seat {
  kind: "human" | "bot";
  name: string | null;
  level: string | null;
  taken: boolean;
  ready: boolean;
  online: boolean;
  stand_in: string | null;
  wins: number;
  player: Player | null;
}

export interface Settings {
  pace: string;
  countdown: string;
  gentle: boolean;
  hints: boolean;
  takebacks?: boolean;
  locked: boolean;
  paused: boolean;
  clock: { minutes: number; increment: number } | null;
}

/** What a view needs in order to be mounted. */
export interface Setup {
  players: number;
  rules: string;
  options: Options;
}

export interface Snapshot extends Setup {
  id: string;
  game: string;
  version: number;
  status: "lobby" | "playing" | "paused" | "over";
  settings: Settings;
  seats: Seat[];
  seat: number | null;
  host: boolean;
  held: (number | null)[];
  view: unknown;
  events: GameEvent[];
  actors: number[];
  actions: string[];
  parts?: string[];
  courtesies: string[];
  result: Result | null;
  ranking: Ranking | null;
  code?: string | null;
  watch?: string | null;
  watching: boolean;
  claims: { id: string; seat: number }[];
  handovers: { claim: string; seat: number; left: number }[];
  lost: { seat: number; cause: "claimed" | "removed" }[];
  takeback: { possible: boolean; asked_by: number | null; waiting: number[] };
  skip: "possible" | "running" | null;
  timer: { kind: "countdown" | "deadline"; left: number; total: number } | null;
  rest: number;
  clocks: { left: number[]; running: number | null } | null;
  next: string | null;
  commitment: string;
  club: { key: string; tournament: number | null; organiser: boolean; ending: number[] } | null;
  ack?: string | null;
  tag: number;
  /** The page's own notes: when it came, whether its events start from the beginning, and whether
   * it is the first after a break. */
  received: number;
  whole: boolean;
  resumed: boolean;
}

export interface Refusal {
  code: string;
  message: string;
  /** `cause` is the error to which this one gives a place. `game` and `rules` say whose texts tell it. */
  details?: Record<string, string | number> & { cause?: Refusal; game?: string; rules?: string };
}

export interface Note {
  step: number;
  comment?: string;
  glyph?: string;
  /** One that cannot be played. */
  variation?: string;
}

export interface Branch {
  parent: number | null;
  step: number;
  steps: string[];
  notes: Note[];
}

export interface GameRecord extends Setup {
  game: string;
  steps: string[];
  position?: string;
  names?: (string | null)[];
  warnings?: Refusal[];
  notes?: Note[];
  branches?: Branch[];
  tags?: Record<string, string>;
  seated?: (Player | null)[];
  date?: string;
  dice?: unknown;
}

export interface Frame {
  step: number;
  steps: string[];
  view: unknown;
  events: GameEvent[];
  actors: number[];
  result: Result | null;
  ranking: Ranking | null;
}

/** A position away from any table. */
export interface Board extends Setup {
  step: number;
  played: string[];
  events: GameEvent[];
  history: GameEvent[];
  view: unknown;
  seat: number;
  actors: number[];
  actions: string[];
  parts: string[];
  courtesies: string[];
  outcomes: { outcome: string; weight: number }[];
  result: Result | null;
  ranking: Ranking | null;
}

export interface Explained {
  code: string;
  details: Record<string, string | number>;
  message: string;
  text: Record<string, string | Record<string, string>>;
}

export interface Mark {
  step: number;
  seat: number;
  played: string;
  better: string;
  cost: number;
  line: string[];
  reasons: { played: Explained; better: Explained };
  costs: Record<string, number>;
}

export interface Review {
  chances: { step: number; chances: number[] }[];
  measure: "chances" | "knowledge" | "points";
  marks: Mark[];
  seats: { lost: number; luck: number | null; decisions: number }[];
  notes: Note[];
  branches: Branch[];
  rates?: ErrorRates[];
  rates_by_game?: ErrorRates[][];
  errors?: {
    step: number;
    seat: number;
    game: number;
    kind: string;
    played: string;
    better: string;
    lost: number;
  }[];
}

export type ErrorRates = Record<
  "checkers" | "cube" | "overall",
  { lost: number; decisions: number; pr: number }
>;

export interface Hint {
  action: string | null;
  reason: Explained;
}

/** A screen fills the page until it is left. */
export interface Screen {
  element: HTMLElement;
  enter?(): void;
  leave?(): void;
}
