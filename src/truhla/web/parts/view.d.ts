// The contract between the shell and a game's view. `games/ID/view.js` exports `mount(table): View`.

/** An event from the referee, with the version of the log entry that caused it. */
export interface GameEvent {
  type: string;
  version?: number;
  // biome-ignore lint/suspicious/noExplicitAny: each game has its own facts
  [fact: string]: any;
}

export interface Result {
  winners: number[];
  scores: number[];
  reason: string;
}

/** All that there is to draw. */
export interface Moment<V> {
  /** In a replay this is the open view, with every card shown. */
  view: V;
  /** Whose eyes and hands these are. Null watches. On a shared device it changes from turn to turn. */
  seat: number | null;
  actors: number[];
  /** Empty while a move is on its way or being animated, and when `parts` stands in for a long list. */
  actions: string[];
  /** The first parts of the actions, when those are too many to send. */
  parts: string[];
  courtesies: string[];
  result: Result | null;
  /** This seat's events since the game began. */
  history: GameEvent[];
  /** Times are on the clock of `performance.now()`. */
  timer: { kind: "countdown" | "deadline"; ends: number; total: number } | null;
  /** When this seat may race again. */
  restUntil: number;
}

/** A button in the shell's row of controls, or an entry in its menu. */
export interface Control {
  label: string;
  /** A few small words under the label, on what it means. */
  detail?: string;
  run(): void;
  /** Set on every control that leads towards a legal action: the action, or a part of it. */
  move?: string;
  icon?: () => Element;
  /** Shows the icon alone; the label is still read aloud. */
  compact?: boolean;
  primary?: boolean;
  pressed?: boolean;
  disabled?: boolean;
}

export type Sound =
  "tap" | "hop" | "card" | "dice" | "hit" | "fly" | "turn" | "tick" | "win" | "lose" | "refuse";

/** Texts fill in `{name}`; a text with plural forms chooses by `count`. */
export type Translate = (key: string, facts?: Record<string, string | number>) => string;

/** What the shell gives a view. */
export interface Table {
  /** The view's own element. It fills the room that the shell leaves, and never scrolls. */
  stage: HTMLElement;
  players: number;
  rules: string;
  /** The preset's title. */
  preset: string;
  options: Record<string, string | number | boolean>;
  /** The seat to draw at the bottom. Constant while the view is mounted. */
  home: number;
  /** The game's own texts (`games/ID/LANGUAGE.json`), then the shell's. */
  t: Translate;
  name(seat: number): string;
  /** The seat's name plate, which the shell keeps current. It stays in a strip unless the view takes it. */
  plate(seat: number): HTMLElement;
  /** A short text on a plate, such as a score. */
  note(seat: number, text: string): void;
  /** Send an action. A legal one is previewed at once. For an illegal one the shell shows the rule,
   * from the text `error.CODE`, with the error's details and `{rules}`, the preset's title.
   * `quiet` skips "confirm my move", for actions that were confirmed already or are a race. */
  act(action: string, how?: { quiet?: boolean }): Promise<boolean>;
  /** Whether this seat can move now. If not, the shell says why, or withdraws a move that awaits confirming. */
  ready(): boolean;
  /** What may follow the parts so far, joined by spaces. Known one part ahead, so it answers at once.
   * While the connection is cut it waits. */
  parts(prefix: string): Promise<string[]>;
  /** Replace the row of controls. The shell empties it before each `draw` and each animation. */
  controls(controls: Control[]): void;
  /** Word the top line during an animation, with a seat's token, until the next `tell` or `draw`. */
  tell(text: string, seat?: number): void;
  /** Say something briefly. */
  toast(text: string): void;
  /** Say why a tap does nothing: the text `error.CODE`, linked to the rulebook's paragraph with that mark. */
  refuse(code: string): void;
  /** Open a sheet over the table. Returns the function that closes it. */
  sheet(title: string, content: Node): () => void;
  ask(question: string, yes: string): Promise<boolean>;
  sound(sound: Sound): void;
  /** The pause for a motion: shorter when the page must catch up. Without motion, what was last painted
   * stands still for as long. */
  wait(milliseconds: number): Promise<void>;
  /** The pause for something to be read, which catching up shortens by half at most. */
  hold(milliseconds: number): Promise<void>;
  /** False with "Animation: none" or reduced motion: leave out what only decorates, such as a die's flicker. */
  moving(): boolean;
  /** A value that this device keeps for this game, such as one of `View.settings` or a best score. */
  recall<T>(key: string, otherwise: T): T;
  keep(key: string, value: string | number | boolean): void;
  /** Ask the shell to call `draw` again with the current moment. */
  redraw(): void;
  /** Ask to take back this seat's last move, if that is possible now. */
  takeBack(): (() => void) | null;
}

export interface View<V> {
  /** Make the stage show this moment, whatever it showed before. Also undoes a refused preview. */
  draw(moment: Moment<V>): void;
  /** Show one event on the way to `coming`. `draw` follows the last. It may be skipped to catch up.
   * `previewed` marks the events of the action that `preview` has shown already. */
  animate(event: GameEvent, coming: Moment<V>, previewed: boolean): Promise<void> | void;
  /** One sentence on an event, for the line under the board and for screen readers. Null says nothing. */
  describe(event: GameEvent): string | null;
  /** The seat that must not miss this event, such as a lost turn. Its sentence then stays in sight until
   * that seat's next action. */
  concerns?(event: GameEvent): number | undefined;
  /** What the seat to act should do now, in a few words. */
  prompt(moment: Moment<V>): string;
  /** Show one's own action in this very frame, before the server answers. */
  preview?(action: string): Promise<void> | void;
  /** Mark an action on the board until the next `draw`: a hint, or a review's better move. */
  suggest?(action: string): void;
  /** An action in words. Without this, its notation is shown. */
  spell?(action: string): string;
  /** What a courtesy would cost, for the question before it. Without this, it is the text `cost.COURTESY`. */
  cost?(courtesy: string): string | null;
  /** A seat's colour and shape. Without this, it is the paint of the seat's number. */
  token?(seat: number): Element;
  /** Entries for the table's menu, such as a score sheet. */
  menu?(): Control[];
  /** Shown beside the board on a wide screen, such as a move list. */
  aside?: HTMLElement;
  /** Settings of this device, labelled by the texts `setting.KEY` and `setting.KEY.VALUE`.
   * The first value is the default. */
  settings?: Record<string, string[] | boolean[]>;
  /** `scores` are points, worth showing with the result. */
  scored?: boolean;
  /** The reasons for which the standings decide the game. The result then shows each seat's count. */
  ranked?: string[];
  /** Stop timers. */
  unmount?(): void;
}
