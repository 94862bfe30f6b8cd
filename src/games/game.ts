import type { Outcome, Rules, Seat, SeatKind, ServerProtocol, Snapshot } from "../engine/rules.ts";
import type { Settings } from "../core/settings.ts";
import type { Canvas, Size } from "../tui/canvas.ts";
import type { Colour } from "../tui/colour.ts";
import type { Hint } from "../tui/footer.ts";
import type { Input } from "../tui/input.ts";
import type { Look } from "../tui/look.ts";
import type { Page } from "../tui/page.ts";
import type { Sprite } from "../tui/pixels.ts";

/** All that the arcade knows of one game. */
export interface Game<Options = unknown, State = unknown, Action = unknown, View = unknown> {
  id: string;
  title: string;
  tagline: string;
  /** The title fades from the first to the second. */
  titleColours: readonly [Colour, Colour];
  /** A small picture for either side of the menu, up to 20 pixels wide and 16 high. */
  emblem: Sprite;
  rules: Rules<Options, State, Action, View>;
  options: Readonly<Record<string, Option>>;
  /** How many may play. `auto` without `--vs` takes the first. */
  seatCounts: readonly number[];
  menu: readonly MenuItem[];
  /** The rules behind `?`. A line that starts with `# ` is a heading. */
  help: readonly string[];
  /** The defaults of what `config.json` may change. */
  appearance: Appearance;
  createScreen(preferences: Preferences): Screen<View, Action>;
  /** Shown before a game that is started from the menu. It closes by itself. */
  intro?(preferences: Preferences): Page;
  /** Where there are some, people are asked for their names, and a bot they meet takes one. */
  computerNames?: readonly string[];
  bots: Bots;
  /** The first game that has one plays the bots that are given as URLs. */
  server?: ServerProtocol<View, Action>;
  /** Whether two people in one window need a blank screen between their turns. */
  hasSecrets?: boolean;
  /** Absent: saved only when it is played in two windows, as every such game is. */
  saving?: Saving;
  exchange?: Exchange<Options, State>;
  ranking?: Ranking<Options>;
  /** What the GAME OVER pop-up calls another game. Absent: PLAY AGAIN. */
  again?: string;
}

/** One `--set` key. */
export interface Option {
  about: string;
  initial: string;
  /** The only number of players at which it has an effect, if there is just one. */
  seatCount?: number;
  /** Puts the option on the main menu, where the first key steps on and the second back. */
  dial?: { label: string; keys: readonly string[]; values: readonly string[] };
}

/** `window` is a person who takes the seat with `join`, in a turn-based game. */
export const OCCUPANTS = ["person", "bot", "window"] as const;
export type Occupant = typeof OCCUPANTS[number];

export type MenuItem = { label: string; about: string } & MenuAction;

export type MenuAction =
  | { play: readonly Occupant[] }
  | { submenu: readonly MenuItem[] }
  | { page(preferences: Preferences): Page }
  | { open: "load" | "ranking" | "help" | "exit" };

export const EXIT_ITEM: MenuItem = { label: "EXIT", about: "Leave the arcade", open: "exit" };
export const LOAD_ITEM: MenuItem = { label: "LOAD", about: "Resume a saved game", open: "load" };

export const TWO_WINDOWS_ITEM: MenuItem = {
  label: "TWO WINDOWS",
  about: "A terminal for each player",
  play: ["person", "window"],
};

/** The two ways for two people to play in turns. */
export const WINDOW_ITEMS: readonly MenuItem[] = [
  TWO_WINDOWS_ITEM,
  { label: "ONE WINDOW", about: "Take turns at this one", play: ["person", "person"] },
];

/** AUTO PLAY, with a bot in each of `seats`. */
export function autoPlayItem(seats: 1 | 2): MenuItem {
  const about = `Watch ${seats === 1 ? "a bot" : "two bots"}, or drop in your own`;
  return { label: "AUTO PLAY", about, play: new Array(seats).fill("bot") };
}

/** The default keys for moving or steering. */
export const ARROW_KEYS = { up: "up", left: "left", down: "down", right: "right" } as const;

/** Each record is keyed by the names that the game gives its own parts. */
export interface Appearance {
  keys: Readonly<Record<string, string>>;
  colours: Readonly<Record<string, Colour>>;
  glyphs: Readonly<Record<string, string>>;
}

/** A game's appearance and settings as this user has them. */
export interface Preferences extends Appearance {
  readonly settings: Settings;
  /** Changes settings for now and for later runs. */
  remember(changes: Settings): void;
}

export interface Bots {
  /** The URL of the module behind `botcade/GAME`. `bot new` copies the `starter.ts` beside it. */
  api: string;
  /** The bundled bot that AUTO PLAY offers first. */
  demoBot: string;
  /** The bundled bot that is offered first as an opponent. */
  rival: string;
  /** A few words on each bundled bot, weakest first. */
  notes: Readonly<Record<string, string>>;
}

export interface Saving {
  /** `on request` puts SAVE in the pause menu. */
  when: "on request" | "every step";
  /** The seat counts at which a game is saved. */
  seatCounts: readonly number[];
}

/** A file format that another program uses for this game. */
export interface Exchange<Options, State> {
  /** Whether `document` is meant to be one, even a broken one. */
  recognises(document: unknown): boolean;
  read(document: unknown): Snapshot & { seats: readonly SeatKind[]; warnings: string[] };
  write(state: State, options: Options, seats: readonly SeatKind[]): unknown;
}

export interface Ranking<Options> {
  title: string;
  /** How many of the best are shown, and so how good a score must be to be asked for a name. */
  places: number;
  /** The lowest score that is ranked. */
  lowest: number;
  /** The table for a person playing alone with these options; null for practice. */
  table(options: Options): string | null;
}

/** What a screen knows beside the view. */
export interface ScreenContext<Action = unknown> {
  /** `here` is a person at this keyboard. */
  seats: readonly { name: string; kind: SeatKind; here: boolean }[];
  /** Whose view is shown. Of two people in one window, it is the one whose turn it is. */
  seat: Seat;
  settings: Settings;
  outcome: Outcome | null;
  /** The actions that a person has given and the game has not yet played. */
  queued(seat: Seat): readonly Action[];
}

/** What a screen wants done about an input. */
export type Intent<Action> =
  | { seat: Seat; action: Action }
  | { refusal: string }
  | { page: Page }
  | { command: "pause" | "restart" | "help" | "exit" };

/** Draws views, and turns input into actions. One is made for each game played. */
export interface Screen<View = unknown, Action = unknown> {
  /** The least room that `draw` can work in. Absent: it fits 80x23. */
  needs?(view: View, look: Look): Size;
  /** `canvas` is all but the footer. The arcade writes refusals over its last row. */
  draw(canvas: Canvas, view: View, table: ScreenContext<Action>): void;
  /** The part of `draw`'s canvas where GAME OVER hides least. Absent: the middle. */
  popupArea?(canvas: Canvas, view: View): Canvas;
  /**
   * Whether something is up that must be read, such as a summary. For people the game then stands
   * still until `handle` has taken it down; with bots alone it goes on after a few seconds.
   */
  waits?(view: View, table: ScreenContext<Action>): boolean;
  /** The game's own keys, for a person who may act. */
  hints(view: View, table: ScreenContext<Action>): readonly Hint[];
  /** In a turn-based game the arcade refuses an action that is out of turn or illegal. */
  handle(input: Input, view: View, table: ScreenContext<Action>): Intent<Action> | null;
  /** What GAME OVER says under the winner's name. */
  summary(view: View, table: ScreenContext<Action>): string[];
}

/** The settings of a game that nobody has changed. */
export function initialSettings(game: Game): Settings {
  return Object.fromEntries(
    Object.entries(game.options).map(([key, { initial }]) => [key, initial]),
  );
}
