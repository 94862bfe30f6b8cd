/** The contract between a game's screen and the arcade. */

import type { Settings } from "../core/settings.ts";
import type { GameState } from "../engine/game_state.ts";
import type { Mark, MoveMarks } from "../engine/mark_book.ts";
import type { Outcome, Seat } from "../engine/outcome.ts";
import type { GameTypes, SeatKind } from "../engine/rules.ts";
import type { Canvas, Size } from "../tui/canvas.ts";
import type { Colour } from "../tui/colour.ts";
import type { Hint } from "../tui/footer.ts";
import type { Input } from "../tui/input.ts";
import type { Look } from "../tui/look.ts";
import type { Page } from "../tui/page.ts";

/** The width of a line of a summary that fits the narrowest pop-up. */
export const SUMMARY_WIDTH = 26;

/** A seat as one terminal sees it. `here` is a person at that keyboard. */
export interface SeatLabel {
  name: string;
  kind: SeatKind;
  here: boolean;
  /** The rounds that it has won, in a series that is played to a number of wins. */
  wins?: number;
}

/** An event of the last steps. `ageMs` is infinite for one that was skipped, as by seeking. */
export type Recent<Event> = Event & { stepsAgo: number; ageMs: number };

/**
 * A mark that is on show. The bot in `seat` made it `stepsAgo`, or with `isAdvice`, a review did.
 */
export type BotMark = Mark & { seat: Seat; stepsAgo: number; isAdvice?: boolean };

/** The text that a web page shows round the board, which is drawn there without its panels. */
export interface Legend {
  /** By seat. */
  seats: SeatLegend[];
  /** A line on the game as a whole, such as its level. */
  caption?: string;
  /** Whether the board is two parts side by side, which may go one under the other. */
  isStackable?: boolean;
}

export interface SeatLegend {
  colour?: Colour;
  /** The letter or piece that stands for the seat on the board. */
  symbol?: string;
  /** A few words on its state, or how it died. A death need be told only at the step `diedAt`. */
  note?: string;
  diedAt?: number;
}

/** What a screen knows beside the view. */
export interface ScreenContext<T extends GameTypes = GameTypes> {
  /**
   * The game's whole state, which a screen must not change. A game with secrets gets null, so that
   * its screen cannot show a seat, a guest or a spectator more than their view holds.
   */
  state: T extends { hasSecrets: true } ? null : T["state"];
  seats: readonly SeatLabel[];
  /** Whose view is shown. Of two people in one window, it is the one whose turn it is. */
  seat: Seat;
  settings: Settings;
  outcome: Outcome | null;
  /** Each seat's score. */
  scores: readonly number[];
  /** The seats that must act now. */
  toAct: readonly Seat[];
  /** For a person alone in a ranked game: the best score before it, or 0. Otherwise null. */
  best: number | null;
  /** The same step of an earlier run that the player races against. */
  ghost: T["view"] | null;
  /** The recent events that `seat` may know, oldest first. */
  events: readonly Recent<T["event"]>[];
  /** The bots' marks for `drawMarks`. They are absent while hidden, and wherever a person plays. */
  marks?: readonly BotMark[];
  /** Whether this is a replay, which shows aids for debugging such as coordinates. */
  isReplay?: boolean;
  /** Whether to draw only the board, since a page shows the names, the scores and the legend. */
  isBoardOnly?: boolean;
  /** Whether the screen is hidden between two people's turns. A key must then change nothing. */
  isHidden?: boolean;
  /** The actions that a person has given and the game has not yet played. */
  queued(seat: Seat): readonly T["action"][];
}

/** What a screen wants done about an input. */
export type Intent<Action = unknown> =
  | { seat: Seat; action: Action }
  | { refusal: string }
  | { page: Page }
  | { command: "pause" | "restart" | "help" | "exit" };

/**
 * Draws views, and turns input into actions. One is made for each game played. Only `handle` may
 * change its state, so that a frame follows from the view, the events and their age.
 */
export interface Screen<T extends GameTypes> {
  /** The least room that `draw` can work in. Absent: it fits 80x23. */
  needs?(view: T["view"], look: Look): Size;
  /**
   * `canvas` is all but the footer, and the arcade writes refusals over its last row. A picture
   * that changes with time asks for its next frame with `canvas.redrawIn`.
   */
  draw(canvas: Canvas, view: T["view"], context: ScreenContext<T>): void;
  /**
   * For a game with secrets: what a spectator sees until it ends. `views` is by seat, and only what
   * every seat knows may show. `context` has the public events alone. Absent: nothing is drawn.
   */
  drawPublic?(canvas: Canvas, views: readonly T["view"][], context: ScreenContext<T>): void;
  /**
   * The part of `draw`'s canvas where the countdown, and the pop-up at the end, hide least. They
   * take its middle, and fit an area of 30x14 or of 60x6. Absent: all of it.
   */
  popupArea?(canvas: Canvas, view: T["view"], context: ScreenContext<T>): Canvas;
  /**
   * Whether something is up that must be read, such as a summary. For people the game then stands
   * still until `handle` has taken it down; with bots alone it goes on after a few seconds.
   */
  waits?(view: T["view"], context: ScreenContext<T>): boolean;
  /** The game's own keys, for a person who may act. */
  hints(view: T["view"], context: ScreenContext<T>): readonly Hint[];
  /** Turns an input into an intent. The arcade refuses an action that is out of turn or illegal. */
  handle(input: Input, view: T["view"], context: ScreenContext<T>): Intent<T["action"]> | null;
  /** Why the game ended as it did, in a few short lines under who won. */
  summary(view: T["view"], context: ScreenContext<T>): string[];
  /** For a game played alone that has ended in triumph: the title in place of GAME OVER. */
  triumph?(view: T["view"], context: ScreenContext<T>): string | null;
  /** What `draw` leaves out with `isBoardOnly`, as data. */
  legend?(view: T["view"], context: ScreenContext<T>): Legend;
  /** By seat, a few words for the replay viewer's details, in the terms that a bot's view uses. */
  details?(view: T["view"], context: ScreenContext<T>): string[];
}

/** What the arcade gives a screen to make one frame. */
export interface FrameInput {
  state: GameState;
  seats: readonly SeatLabel[];
  seat: Seat;
  best?: number | null;
  ghost?: GameState;
  /** All that the bots have marked in this game. Absent: none is drawn. */
  marks?: readonly MoveMarks[];
  /** A review's marks. They are drawn in place of the bots', and also where a person has played. */
  advice?: readonly BotMark[];
  isReplay?: boolean;
  isBoardOnly?: boolean;
  /** Whether the viewer may know no seat's secrets. */
  isSpectator?: boolean;
  isHidden?: boolean;
  queued(seat: Seat): readonly unknown[];
  /** How long ago the game reached `step`. */
  ageOf(step: number): number;
}

/** The names of the hooks of a screen whose last parameters are `view, context`. */
export type FrameHook = Exclude<keyof Screen<GameTypes>, "needs" | "drawPublic">;

type Bound<Hook> = Hook extends (...args: [...infer Rest, never, never]) => infer Result
  ? (...args: Rest) => Result
  : never;

/** A screen with its view and context filled in, so that the arcade needs none of their types. */
export type ScreenFrame = { [Name in FrameHook]: Bound<Required<Screen<GameTypes>>[Name]> } & {
  step: number;
  context: ScreenContext;
  needs(look: Look): Size;
};
