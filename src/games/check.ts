/** `game check`: plays a user's game at random, and names the first thing that is wrong with it. */

import { Random } from "../core/random.ts";
import { reasonOf, withRewording } from "../core/refusal.ts";
import type { Settings } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import { botSeats } from "../engine/definition.ts";
import { GameError, type GameState } from "../engine/game_state.ts";
import { sortedJson } from "../engine/json_data.ts";
import { Canvas, Frame } from "../tui/canvas.ts";
import { type Look, THEME } from "../tui/look.ts";
import { forbidClockAndChance, withStrictRules } from "./strict_rules.ts";
import { eraseTypes, type Game } from "./game.ts";
import { gameError, type GameFile, guardGame } from "./guard.ts";
import type { GameSpec } from "./spec.ts";

/** What was played without a fault. */
interface CheckReport {
  id: string;
  games: number;
  steps: number;
  /** How many games ended in each way, by their `end`. */
  ends: Record<string, number>;
  /** Things that may be meant, such as some games that reach the step limit. */
  warnings: string[];
}

const GAMES_PER_SETUP = 12;
/** A setup, which is a number of seats and some settings, starts no game after this many steps. */
const STEPS_PER_SETUP = 2000;
/** The slow checks are made at each of a game's first steps, and at ever fewer after them. */
const STEPS_CHECKED_CLOSELY = 10;
const ACTIONS_TRIED = 20;
const KEYS_TRIED = ["left", "right", "up", "down", "enter", " ", "1", "x"];
const STATE_ADVICE = "keep all that changes in the state, and no list or object in two places";
const LOOK: Look = { ascii: false, depth: "true", theme: THEME, motion: true, bell: false };
/** Throws a `Refusal` with the file and the line of the first fault that it finds. */
export function checkGame(exported: unknown, file: GameFile): CheckReport {
  guardGame(exported, file);
  try {
    return playSetups(exported as GameSpec, file);
  } finally {
    // A call that is stopped for taking too long skips its own `finally`.
    forbidClockAndChance(false);
  }
}

function playSetups(spec: GameSpec, file: GameFile): CheckReport {
  const game = eraseTypes(guardGame(withStrictRules(spec), file));
  const report: CheckReport = { id: game.id, games: 0, steps: 0, ends: {}, warnings: [] };
  for (const [seatCount, settings] of setupsOf(game)) {
    const stepsBefore = report.steps;
    for (let round = 0; round < GAMES_PER_SETUP; round++) {
      if (report.steps - stepsBefore >= STEPS_PER_SETUP) break;
      const { steps, outcome } = playChecked(game, file, seatCount, settings, report.games++);
      report.steps += steps;
      report.ends[outcome!.end] = (report.ends[outcome!.end] ?? 0) + 1;
    }
  }
  const unended = report.ends.limit ?? 0;
  if (unended === 0) return report;
  const problem = `${unended} of ${report.games} games at random had no outcome at the step limit`;
  // A game that sets its own limit means to end there.
  if (unended === report.games && spec.stepLimit === undefined) {
    throw gameError(
      file,
      "outcome",
      `the game never ends: ${problem}; if that is meant, set stepLimit`,
    );
  }
  return { ...report, warnings: [problem] };
}

/** Each number of seats with the initial settings, then each option at its first and last value. */
function setupsOf({ seatCounts, options: { initial, schemas } }: Game): [number, Settings][] {
  const changed = Object.entries(schemas).flatMap(([key, { values = [] }]) =>
    values.filter((value) => [values[0], values.at(-1)].includes(value) && value !== initial[key])
      .map((value): [number, Settings] => [seatCounts[0], { ...initial, [key]: value }])
  );
  return [...seatCounts.map((count): [number, Settings] => [count, initial]), ...changed];
}

function playChecked(
  game: Game,
  file: GameFile,
  seatCount: number,
  settings: Settings,
  seed: number,
): GameState {
  const start = (): GameState => game.start(settings, seed, botSeats(seatCount));
  const ensureSame = (one: GameState, other: GameState, member: string, problem: string): void => {
    if (sortedJson(one.save()) !== sortedJson(other.save())) throw gameError(file, member, problem);
  };
  const [state, random] = [start(), Random.fromSeed(seed, 1)];
  ensureSame(state, start(), "start", `one seed gave two different states; ${STATE_ADVICE}`);
  const showScreen = screenTester(game, settings);
  const observe = observationTester(game, file, state);
  while (state.outcome === null) {
    const actions = state.scores.map((_, seat) => random.pick(state.legalActions(seat)) ?? null);
    if (state.steps >= STEPS_CHECKED_CLOSELY && !Number.isInteger(Math.sqrt(state.steps))) {
      playStep(state, actions);
      continue;
    }
    const loaded = state.clone();
    showScreen(state);
    observe(state);
    tryOtherActions(state, actions, random);
    playStep(state, actions);
    loaded.step(actions);
    ensureSame(state, loaded, "play", `a saved game went on differently; ${STATE_ADVICE}`);
  }
  showScreen(state);
  observe(state);
  return state;
}

function tryOtherActions(state: GameState, actions: readonly unknown[], random: Random): void {
  for (const seat of state.toAct) {
    const others = random.shuffle(state.legalActions(seat)).slice(0, ACTIONS_TRIED);
    for (const action of state.tickMs === null ? others : [null, ...others]) {
      playStep(state.clone(), actions.with(seat, action));
    }
  }
}

/** Plays a step, and adds its number and its actions to the message of any refusal. */
function playStep(state: GameState, actions: readonly unknown[]): void {
  const { steps } = state;
  withRewording(
    () => state.step(actions),
    (message) => `${message} (step ${steps}, actions ${quote(actions)})`,
  );
}

/** Returns a function that calls each hook of the screen for each seat, and presses some keys. */
function screenTester(game: Game, settings: Settings): (state: GameState) => void {
  const screen = game.createScreen({ ...game.ui.appearance, settings, remember: () => {} });
  return (state) => {
    const seats = state.scores.map(() => ({ name: "", kind: "person", here: true } as const));
    for (const seat of seats.keys()) {
      const frame = screen({ state, seats, seat, queued: () => [], ageOf: () => 0 });
      const depth = state.steps % 2 === 0 ? "true" : "none";
      frame.draw(new Canvas(new Frame(80, 23, { ...LOOK, depth })));
      frame.legend();
      if (state.outcome !== null) frame.summary();
      else for (const key of KEYS_TRIED) frame.handle({ type: "key", key });
    }
  };
}

/** Returns a function that makes each seat's observation and mask, if the game has them. */
function observationTester(
  { createEncoder }: Game,
  file: GameFile,
  sample: GameState,
): (state: GameState) => void {
  if (createEncoder === null) return () => {};
  const withLine = <Result>(work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      throw error instanceof GameError ? error : gameError(file, "observation", reasonOf(error));
    }
  };
  const { size, actions, writePlanes, writeMask } = withLine(() => createEncoder(sample));
  return (state) =>
    withLine(() => {
      for (let seat = 0; seat < state.seatCount; seat++) {
        writePlanes(state, seat, new Uint8Array(size), 0);
        writeMask(state, seat, new Uint8Array(actions.length), 0);
      }
    });
}
