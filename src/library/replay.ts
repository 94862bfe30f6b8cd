import { ensure } from "../core/schema.ts";
import { quote } from "../core/wording.ts";
import { Playback } from "../engine/playback.ts";
import { parseDocument } from "../formats/document.ts";
import { parseReplay } from "../formats/replay.ts";
import type { GameId } from "../games/mod.ts";
import { type Game, publicGame } from "./game.ts";
import type { GameResult } from "./play_game.ts";

/** A recorded game, with the fields of its line of JSON. */
export interface Replay<Id extends GameId = GameId> extends GameResult<Id> {
  /** Above 0 for a game that was loaded from a save. */
  firstStep: number;
  /** The game once `step` steps had been played, from `firstStep` to `steps`. */
  at(step: number): Game<Id>;
}

/** Reads a replay file's text, or the JSON in it. An altered replay is refused. */
export function loadReplay<Id extends GameId = GameId>(json: unknown): Replay<Id> {
  const recording = parseReplay(typeof json === "string" ? parseDocument(json) : json);
  const { game, seed, seats, result } = recording;
  const playback = new Playback(recording);
  const { firstStep } = playback;
  return {
    game: game.id as Id,
    seed,
    bots: seats.map(({ bot, name }) => bot ?? name),
    ...result,
    firstStep,
    at(step: number): Game<Id> {
      ensure(
        Number.isInteger(step) && step >= firstStep && step <= result.steps,
        `found ${quote(step)}, expected a step from ${firstStep} to ${result.steps}`,
      );
      playback.seek(step - firstStep);
      return publicGame(game, playback.state.clone());
    },
  };
}
