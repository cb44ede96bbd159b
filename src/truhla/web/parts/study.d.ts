// What a game may add to the study board. `games/ID/view.js` exports `study(): Promise<StudyPart>`.

import type { Control, Translate } from "./view.js";

export interface Point {
  x: number;
  y: number;
}

/** A choice beside the editor's board. */
export interface Field {
  label: string;
  choices: [value: string, label: string][];
  value: string;
  set(value: string): void;
}

/** What the shell gives an editor. */
export interface Bench<S> {
  stage: HTMLElement;
  /** The editor changes this in place, and then calls `changed`. `POST /api/position` reads it. */
  setup: S;
  options: Record<string, string | number | boolean>;
  home: number;
  t: Translate;
  name(seat: number): string;
  changed(): void;
}

export interface Editor {
  /** `faults` are the details of what is impossible, to be marked on the board. */
  draw(faults: Record<string, unknown>[]): void;
  /** What a tap on the board does. */
  brushes(): Control[];
  fields(): Field[];
  clear(): void;
}

export interface StudyPart {
  /** The action that only asks for the dice. The list of moves shows the dice in its place. */
  throws?: string;
  /** The board's height as a share of its width, on an upright phone. */
  aspect?: number;
  /** Settings of the view that keep these values, whatever the device has chosen. */
  fixed?: Record<string, string | boolean>;
  /** What a seat is called where nobody sits in it. */
  side?(seat: number, t: Translate): string;
  /** The way of each piece that an action moves, in the window's pixels. Without this, `View.suggest` marks it. */
  // biome-ignore lint/suspicious/noExplicitAny: each game has its own view
  arrows?(action: string, view: any, stage: HTMLElement): Point[][];
  /** For how many of the candidates there is room for arrows. */
  mostArrows?: number;
  /** A candidate's `odds` in a line. */
  odds?(odds: Record<string, number>, t: Translate, percent: (share: number) => string): string;
  // biome-ignore lint/suspicious/noExplicitAny: each game has its own setup
  edit?(bench: Bench<any>): Editor;
}
