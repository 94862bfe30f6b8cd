/** The contract that `defineGame` takes: a game's rules, its screen, its menus and its bots. */

import type { Outcome, Seat } from "../engine/outcome.ts";
import type { GameEvent, GameTypes, RuleMembers, ViewFields } from "../engine/rules.ts";
import type { Canvas } from "../tui/canvas.ts";
import type { Hint } from "../tui/footer.ts";
import type { MirrorFeed } from "./mirror.ts";
import type { ReviewHooks } from "./review.ts";
import type { SavedViewHooks } from "./saved_view.ts";
import type { Screen, SeatLabel } from "./screen.ts";
import type { GameUi, Preferences } from "./ui.ts";

/** What the hooks of the standard screen, such as `draw`, know beside the view. */
export interface DrawContext<Options = unknown> {
  /** Each seat's name, and whether a person at this keyboard holds it. */
  players: readonly SeatLabel[];
  /** Whose view is shown. */
  seat: Seat;
  /** Whether a person at this keyboard may act for `seat` now. */
  canAct: boolean;
  options: Options;
  /** Null while the game goes on. */
  outcome: Outcome | null;
  /** How long ago the last step was played, for animations. It is infinite after a jump. */
  ageMs: number;
  /** Where `input` keeps what is no part of the game, such as a cursor. Each seat has its own. */
  memory: Record<string, unknown>;
}

/** One key or one click. */
export interface PlayerInput {
  /** A small letter, a digit, `" "`, or a name such as `"left"` or `"enter"`. Empty for a click. */
  key: string;
  /** What was given to `canvas.hotspot` for the place that was clicked. Null for a key. */
  click: readonly [name: string, ...place: number[]] | null;
}

/** The parts of the arcade's standard screen that a game may fill in. */
interface BoardHooks<View, Action, Options> {
  /** Draws the board on a canvas of at least 46x20. Default: the state as text. */
  draw?: (canvas: Canvas, view: View, context: DrawContext<Options>) => void;
  /** Returns the action that a key or a click stands for, if any. Default: a menu of actions. */
  input?: (
    input: PlayerInput,
    view: View,
    context: DrawContext<Options>,
  ) => Action | null | undefined | void;
  /** The keys of `input` for the footer, such as `[["←→", "aim"]]`. */
  hints?: readonly Hint[];
  /** Returns up to three short lines on why the game ended. Default: its `end` and its scores. */
  summary?: (view: View, context: DrawContext<Options>) => readonly string[];
  /** Returns a line for under the board of a replay's web page, and a note for each seat. */
  legend?: (
    view: View,
    context: DrawContext<Options>,
  ) => { caption?: string; notes?: readonly string[] };
}

export interface BundledBots {
  /** The bot that AUTO PLAY offers first. */
  demoBot: string;
  /** The opponents that are offered first, under EASY, MEDIUM and HARD. Null if there are none. */
  opponents: Readonly<Record<string, string>> | null;
  /** A few words on each bot, the weakest first. */
  notes: Readonly<Record<string, string>>;
}

/** Lists of whole numbers from 0 to 255, usually by plane, row and column. `true` means 255. */
export type Planes = readonly (number | boolean | Planes)[];

/** Writes observations straight from the state, for one choice of options and of seats. */
export interface StateEncoder<State = unknown> {
  /** The numbers of planes, rows and columns. */
  shape: readonly number[];
  /** The ends at which a game played alone has reached its goal, which earns a reward. */
  goals?: readonly string[];
  /** Returns one entry of the game's `scores`, without the cost of a list. */
  score: (state: State, seat: Seat) => number;
  /** Writes what `seat` is shown from `offset` on. Those bytes are zero beforehand. */
  write: (state: State, seat: Seat, bytes: Uint8Array, offset: number) => void;
}

type ScreenOf<T extends GameTypes> = Screen<T> | Screen<T & { hasSecrets: true }>;

/** A whole game. Of all these members, only `id`, `seats` and five functions are required. */
export interface GameSpec<
  State = unknown,
  Action = unknown,
  Options = unknown,
  View = unknown,
  Event extends GameEvent = GameEvent,
> extends
  RuleMembers<State, Action, Options, View, Event>,
  BoardHooks<View & ViewFields<Action>, Action, Options>,
  Partial<GameUi> {
  /** Returns what a learning policy is shown, always in one shape. Default: no environment. */
  observation?: (view: View & ViewFields<Action>) => Planes;
  /** Lists every action, which gives each its number. Default: those legal at the start. */
  allActions?: (options: Options) => readonly Action[];
  /**
   * A faster form of `observation`, which is given any state of the game. It is only for a game
   * without secrets in which each seat may play any action at every step, until it is out.
   */
  stateEncoder?: (sample: State) => StateEncoder<State>;
  /** Makes a screen that takes the whole window, in place of the standard one and its hooks. */
  createScreen?: (preferences: Preferences) => ScreenOf<
    { id: string; state: State; action: Action; options: Options; view: View; event: Event }
  >;
  /** The events at which the bell rings, if it is on. */
  bellEvents?: readonly string[];
  /**
   * Whether a person may give `action` before their turn, to be played when the turn comes. It must
   * be legal, and stay so whatever the others do meanwhile. Default: no action may be given early.
   */
  mayGiveEarly?: (view: View, action: Action) => boolean;
  /** On a clock, what a person who has pressed nothing does at the first step. Default: nothing. */
  firstMove?: (view: View) => Action;
  /** Describes the files in `bots/ID`. Default: the generic bots. */
  bots?: BundledBots;
  /** Which bot judges the game, and how a mistake is worded. Default: the tree search, if any. */
  review?: ReviewHooks<View, Action>;
  /** How to read a view that was saved in a file without its game. */
  savedViews?: SavedViewHooks<View, Action>;
  /** Sends a sandboxed bot only what has changed. Default: it is sent each view whole. */
  mirror?: MirrorFeed<State>;
  /** Set if the menus offer to export and open an exchange file. Only Battleships has one. */
  exchange?: true;
}

/** A game of any types, for code that serves every game. */
// deno-lint-ignore no-explicit-any
export type AnyGameSpec = GameSpec<any, any, any, any, any>;
