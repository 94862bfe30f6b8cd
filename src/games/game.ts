/** The `Game` type, through which the rest of the program uses any game. */

import { definitionOf, type GameDefinition } from "../engine/definition.ts";
import type { GameState } from "../engine/game_state.ts";
import type { Seat } from "../engine/outcome.ts";
import type { GameTypes } from "../engine/rules.ts";
import { TypedState } from "../engine/typed_state.ts";
import type { MirrorFeed } from "./mirror.ts";
import { genericBotNotes, uiOf } from "./default_ui.ts";
import { frameOf } from "./frame.ts";
import { type EncoderFactory, encoderFactoryOf } from "./observation.ts";
import { type GameReview, reviewOf } from "./review.ts";
import { type SavedViews, savedViewsOf } from "./saved_view.ts";
import type { FrameInput, Screen, ScreenFrame } from "./screen.ts";
import type { AnyGameSpec, BundledBots, GameSpec } from "./spec.ts";
import { StandardScreen } from "./standard_screen.ts";
import type { GameUi, Preferences } from "./ui.ts";

/** A game with its defaults filled in and its types erased. */
export interface Game extends GameDefinition {
  ui: GameUi;
  createScreen(preferences: Preferences): (input: FrameInput) => ScreenFrame;
  bellEvents: readonly string[];
  mayGiveEarly(state: GameState, seat: Seat, action: unknown): boolean;
  firstMove(state: GameState, seat: Seat): unknown;
  bots: BundledBots;
  review: GameReview;
  savedViews: SavedViews;
  /** Null for a game that has no observation. */
  createEncoder: EncoderFactory | null;
  mirror?: MirrorFeed<GameState>;
  exchange?: true;
  /** Absent for a bundled game. */
  file?: UserGameFile;
}

/** The file that a user's game was loaded from. */
interface UserGameFile {
  path: string;
  /** It changes with the file's text. Stored games hold it, to tell when the rules may differ. */
  fingerprint: string;
  /** Whether `game add` has kept it, so that its id is enough to name it. */
  isAdded: boolean;
  /** Whether a bot is shown the whole state, and so can try moves. */
  hasOpenState: boolean;
}

/** Turns what `defineGame` returned into a `Game`. A user's game goes through `guardGame` first. */
export function eraseTypes(typed: AnyGameSpec): Game {
  const game: GameSpec = typed;
  const { mirror, mayGiveEarly, firstMove, parseAction = (raw) => raw } = game;
  const definition = definitionOf(game);
  const ui = uiOf(game, definition);
  const dataOf = (state: GameState): unknown => TypedState.of(game, state).data;
  return {
    ...definition,
    ui,
    exchange: game.exchange,
    bellEvents: game.bellEvents ?? [],
    bots: game.bots ?? genericBotNotes(game),
    review: reviewOf(game),
    savedViews: savedViewsOf(game, definition),
    createEncoder: encoderFactoryOf(game, definition),
    mayGiveEarly: (state, seat, action) =>
      mayGiveEarly?.(state.view(seat), parseAction(action)) ?? false,
    firstMove: (state, seat) => firstMove?.(state.view(seat)),
    createScreen(preferences: Preferences): (input: FrameInput) => ScreenFrame {
      const screen = game.createScreen?.(preferences) ??
        new StandardScreen(game, ui, preferences.keys);
      return (input) =>
        frameOf(screen as Screen<GameTypes>, TypedState.of(game, input.state), input);
    },
    mirror: mirror &&
      { ...mirror, update: (state, seat, since) => mirror.update(dataOf(state), seat, since) },
  };
}
