import assert from "node:assert/strict";
import { Ending } from "../../src/app/play/ending.ts";
import { Playfield } from "../../src/app/play/playfield.ts";
import { SeriesScore } from "../../src/app/play/series_score.ts";
import { Refusal } from "../../src/core/refusal.ts";
import type { GameState } from "../../src/engine/game_state.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { header } from "../../src/formats/header.ts";
import type { SavedGame } from "../../src/formats/save.ts";
import type { Game } from "../../src/games/game.ts";
import { viaJson } from "./damage.ts";
import { randomPlayer } from "./players.ts";
import { draw, frameInputOf, key, LOOKS, NAMES, preferencesOf } from "./screens.ts";

export const SOME_DAY = "2026-03-14T12:00:00Z";

/** A whole game on a small board: its recording, and saves from its start to its end. */
export function sampleGame(game: Game, seatCount: number) {
  const small = "dualSize" in game.options.initial
    ? { size: "6x6", dualSize: seatCount > 2 ? "24x16" : "8x6" }
    : {};
  const settings = { ...game.options.initial, ...small };
  const seats = NAMES.slice(0, seatCount).map((name) => ({ kind: "person", name } as const));
  const player = randomPlayer(game);
  const { match, recording } = startMatch({ game, settings, seats }, 1, seats.map(() => player));
  const states = [match.state.save()];
  while (match.advance()) states.push(match.state.save());
  assert.equal(match.result!.fault, undefined);
  const picked = [0, 0.3, 0.6, 0.99].map((part) => states[Math.floor(part * (states.length - 1))]);
  return {
    recording: { ...recording(), log: [{ seat: 0, step: 1, text: "hi" }] },
    saves: [...picked, states.at(-1)].map((state) => ({ game, settings, seats, state })),
  };
}

export function saveDocument({ game, ...rest }: SavedGame) {
  return viaJson({ ...header("save"), game: game.id, savedAt: SOME_DAY, ...rest });
}

/** Draws `state` as the arcade would, presses some keys on it, and words its ending. */
export function showState(game: Game, state: GameState, log: Playfield["log"] = []) {
  const stage = { look: LOOKS.colour, size: { width: 80, height: 24 } };
  const input = frameInputOf(state);
  const field = new Playfield(stage, game, preferencesOf(game, state.settings), () => input);
  field.log = log;
  field.toggleLog();
  const paint = () => draw(80, 24, field.drawUnderPopup, LOOKS.colour).rows().join("\n");
  paint();
  if (state.outcome !== null) {
    const round = { series: new SeriesScore(), live: { match: { result: null } } };
    const { lines } = new Ending(stage, field, round);
    assert.doesNotMatch(lines.join(), /undefined|NaN/);
  } else {
    for (const name of ["down", "enter", "t", ..."stat", "enter"]) {
      const intent = field.frame().handle(key(name)) ?? {};
      if ("page" in intent) draw(80, 23, (all) => intent.page.draw(all, 0));
      try {
        if ("action" in intent) state.checkAction(intent.seat, intent.action);
      } catch (error) {
        assert.ok(error instanceof Refusal, error.stack);
      }
    }
    field.frame().hints();
  }
  assert.doesNotMatch(paint(), /undefined|NaN/);
}

/** What was accepted must be fit to draw and to play on. */
export function playOn(saved: SavedGame) {
  const player = randomPlayer(saved.game);
  const { match } = startMatch(saved, 1, saved.seats.map(() => player));
  showState(saved.game, match.state);
  for (let steps = 0; steps < 12 && match.advance(); steps++);
  assert.equal(match.result?.fault, undefined);
  showState(saved.game, match.state);
}
