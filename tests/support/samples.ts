import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { resultLines } from "../../src/app/play/game_over.ts";
import { Playfield } from "../../src/app/play/playfield.ts";
import { findBot } from "../../src/bots/catalog.ts";
import { Random } from "../../src/core/random.ts";
import { Match } from "../../src/engine/match.ts";
import { Recorder } from "../../src/engine/recorder.ts";
import { restore } from "../../src/engine/rules.ts";
import { header } from "../../src/formats/header.ts";
import { botLabel } from "../../src/formats/names.ts";
import type { SavedGame } from "../../src/formats/save.ts";
import type { Game } from "../../src/games/game.ts";
import { GAMES } from "../../src/games/mod.ts";
import type { FrameInput } from "../../src/games/screen.ts";
import { viaJson } from "./damage.ts";
import { draw, key, LOOKS, tableOf } from "./screens.ts";

const RANDOM_BOTS = new Map();
for (const game of GAMES) {
  const url = pathToFileURL(findBot(botLabel(game, "random")).path);
  RANDOM_BOTS.set(game, (await import(url.href)).default);
}

/** Has the game's `random` bot play `state` on, for `steps` at most. Returns the result, if any. */
function playRandomly(game: Game, state: unknown, steps: number, onStep = (_actions) => {}) {
  const { rules } = game;
  const bot = RANDOM_BOTS.get(game);
  const players = rules.scores(state).map((_, seat) => ({
    take: () => {
      const view = rules.view(state, seat);
      return (view as { layout?: string }).layout === "unconfirmed"
        ? "ready"
        : bot.move(view, bot.start?.(view));
    },
  }));
  const [random, original] = [Random.fromSeed(1), Math.random];
  Math.random = () => random.fraction();
  try {
    const match = new Match(rules, state, players, onStep);
    while (steps-- > 0 && match.advance());
    assert.equal(match.result?.fault, undefined);
    return match.result;
  } finally {
    Math.random = original;
  }
}

/** A whole game on a small board: its recording, and saves from its start to its end. */
export function sampleGame(game: Game, seatCount: number) {
  const { rules } = game;
  const small: Record<string, string> = "size" in game.options
    ? { size: "6x6", dualSize: "8x6" }
    : {};
  const settings = { ...game.options.initial, ...small };
  const seats = ["ANN", "BOB"].slice(0, seatCount)
    .map((name) => ({ kind: "person", name } as const));
  const state = rules.start(rules.parseOptions(settings), 1, seats.map(({ kind }) => kind));
  const recorder = new Recorder(rules, settings, state);
  const states: unknown[] = [];
  const result = playRandomly(game, state, Infinity, (actions) => {
    states.push(rules.save(state));
    recorder.onStep(actions);
  })!;
  const picked = [0, 0.3, 0.6, 0.99].map((part) => states[Math.floor(part * states.length)]);
  return {
    recording: { ...recorder.finish(1, result, [{ seat: 0, step: 1, text: "hi" }]), game, seats },
    saves: [...picked, rules.save(state)].map((state) => ({ game, settings, seats, state })),
  };
}

export function saveDocument({ game, ...rest }: SavedGame) {
  return viaJson({ ...header("save"), game: game.id, savedAt: "2026-03-14T12:00:00Z", ...rest });
}

/** Draws `showing` as the arcade would, presses some keys on it, and words its ending. */
export function show(game: Game, showing: FrameInput, log: Playfield["log"] = []) {
  const { view, table } = showing;
  const preferences = { ...game.ui.appearance, settings: table.settings, remember() {} };
  const stage = { look: LOOKS.colour, size: { width: 80, height: 24 } };
  const field = new Playfield(stage as never, game, preferences, () => showing);
  field.log = log;
  field.toggleLog();
  const paint = () => draw(80, 24, field.drawEnding, LOOKS.colour).rows().join("\n");
  paint();
  if (table.outcome !== null) assert.doesNotMatch(resultLines(field).join(), /undefined|NaN/);
  else {
    for (const name of ["down", "enter", "t", ..."stat", "enter"]) {
      const intent = field.screen.handle(key(name), view, table);
      if (intent !== null && "page" in intent) draw(80, 23, (all) => intent.page.draw(all, 0));
      if (intent !== null && "action" in intent) game.rules.whyIllegal?.(view, intent.action);
    }
    field.screen.hints(view, table);
  }
  assert.doesNotMatch(paint(), /undefined|NaN/);
}

export function showState(saved: SavedGame, state: unknown, outcome, log: Playfield["log"] = []) {
  const { game, seats, settings } = saved;
  const seat = Math.max(0, seats.findIndex((_, seat) => game.rules.toAct(state, seat)));
  const table = tableOf(game, seats.length, { seat, settings, outcome });
  show(game, { view: game.rules.view(state, seat), table, step: game.rules.steps(state) }, log);
}

/** What was accepted must be fit to draw and to play on. */
export function playOn(saved: SavedGame) {
  const { rules } = saved.game;
  const state = restore(rules, saved);
  showState(saved, state, rules.outcome(state));
  showState(saved, state, playRandomly(saved.game, state, 12));
}
