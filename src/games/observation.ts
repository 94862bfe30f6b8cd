/** What a learning policy is shown of a game: planes of bytes, and actions by their numbers. */

import { Refusal } from "../core/refusal.ts";
import { quote } from "../core/wording.ts";
import { botSeats, definitionOf, type GameDefinition } from "../engine/definition.ts";
import type { GameState } from "../engine/game_state.ts";
import { sortedJson } from "../engine/json_data.ts";
import type { Seat } from "../engine/outcome.ts";
import type { ViewFields } from "../engine/rules.ts";
import { TypedState } from "../engine/typed_state.ts";
import type { GameSpec, Planes } from "./spec.ts";

/** The observations of one game, with one choice of options and one number of seats. */
export interface Encoder {
  shape: readonly number[];
  /** How many bytes an observation has. */
  size: number;
  /** Every action, in the order of their numbers. */
  actions: readonly unknown[];
  /** Whether each seat may play any action at every step, until it is out of the game. */
  isSimultaneous: boolean;
  /** The ends at which a game played alone has reached its goal. */
  goals: readonly string[];
  /** Starts a game of bots with these options and seats. */
  start(seed: number): GameState;
  scoreOf(state: GameState, seat: Seat): number;
  /** Writes what `seat` is shown from `offset` on. Those bytes must be zero. */
  writePlanes(state: GameState, seat: Seat, bytes: Uint8Array, offset: number): void;
  /** Writes 1 for each action that `seat` may play now. Those bytes must be zero. */
  writeMask(state: GameState, seat: Seat, bytes: Uint8Array, offset: number): void;
}

/** Makes the encoder for games with the options and the number of seats that `sample` has. */
export type EncoderFactory = (sample: GameState) => Encoder;

/** Returns null for a game that has no observation. */
export function encoderFactoryOf(
  game: GameSpec,
  definition: GameDefinition,
): EncoderFactory | null {
  if (game.stateEncoder !== undefined) return (sample) => fromState(game, definition, sample);
  return game.observation === undefined ? null : (sample) => fromView(game, definition, sample);
}

function fromState(game: GameSpec, { options }: GameDefinition, sample: GameState): Encoder {
  const { settings, seatCount } = sample;
  const { data } = TypedState.of(game, sample);
  const { shape, goals = [], score, write } = game.stateEncoder!(data);
  const [actions, kinds] = [game.actions(data, 0), botSeats(seatCount)];
  // The options are parsed only once, since that takes longer than a short game.
  const parsed = options.parse(settings);
  const { start } = definitionOf({ ...game, options: { ...options, parse: () => parsed } });
  return {
    ...{ shape, size: sizeOf(shape), actions, goals, isSimultaneous: true },
    start: (seed) => start(settings, seed, kinds),
    scoreOf: (state, seat) => score(TypedState.of(game, state).data, seat),
    writePlanes: (state, seat, bytes, offset) =>
      write(TypedState.of(game, state).data, seat, bytes, offset),
    writeMask(state, seat, bytes, offset): void {
      if (!state.mustAct(seat)) return;
      for (let number = 0; number < actions.length; number++) bytes[offset + number] = 1;
    },
  };
}

/** Encodes the seat's view and nothing else, so that no observation can hold a secret. */
function fromView(game: GameSpec, definition: GameDefinition, sample: GameState): Encoder {
  const { settings, seatCount } = sample;
  const start = (seed: number): GameState => definition.start(settings, seed, botSeats(seatCount));
  const planesOf = (state: GameState, seat: Seat): Planes =>
    game.observation!(state.view(seat) as ViewFields);
  // A fixed seed gives the actions the same numbers in training and in every later game.
  const first = start(0);
  const shape = shapeOf(planesOf(first, 0));
  const actions = game.allActions === undefined
    ? first.legalActions(first.toAct[0])
    : game.allActions(definition.options.parse(settings));
  if (!Array.isArray(actions) || actions.length === 0) {
    throw new Refusal(`allActions returned ${quote(actions)}, expected a list of actions`);
  }
  const numbers = new Map<string, number>();
  actions.forEach((action, number) =>
    numbers.set(JSON.stringify(action), number).set(sortedJson(action), number)
  );
  return {
    ...{ shape, size: sizeOf(shape), actions, goals: [], isSimultaneous: false, start },
    scoreOf: (state, seat) => state.scores[seat],
    writePlanes: (state, seat, bytes, offset) =>
      void flatten(planesOf(state, seat), shape, bytes, offset),
    writeMask(state, seat, bytes, offset): void {
      for (const action of state.legalActions(seat)) {
        // Sorting an action's keys is slow, and is seldom needed.
        const number = numbers.get(JSON.stringify(action)) ?? numbers.get(sortedJson(action));
        if (number === undefined) {
          throw new Refusal(
            `the action ${quote(action)} has no number; list every action in allActions`,
          );
        }
        bytes[offset + number] = 1;
      }
    },
  };
}

function shapeOf(planes: unknown): number[] {
  const shape: number[] = [];
  for (let part = planes; Array.isArray(part); part = part[0]) shape.push(part.length);
  if (shape.length > 0 && !shape.includes(0)) return shape;
  throw new Refusal(`observation returned ${quote(planes)}, expected lists of numbers`);
}

function sizeOf(shape: readonly number[]): number {
  return shape.reduce((size, side) => size * side, 1);
}

/** Writes the values of `part`, which lies `depth` lists deep. Returns the offset after them. */
function flatten(
  part: unknown,
  shape: readonly number[],
  bytes: Uint8Array,
  offset: number,
  depth = 0,
): number {
  if (depth === shape.length) {
    const value = typeof part === "boolean" ? Number(part) * 255 : part;
    if (typeof value !== "number" || value !== (value & 255)) {
      throw new Refusal(
        `observation holds ${quote(part)}, expected a whole number from 0 to 255 or a boolean`,
      );
    }
    bytes[offset] = value;
    return offset + 1;
  }
  if (!Array.isArray(part) || part.length !== shape[depth]) {
    throw new Refusal(
      `observation must keep the shape ${shape.join("x")}, but has ${quote(part)} ` +
        `in place of a list of ${shape[depth]}`,
    );
  }
  for (const inner of part) offset = flatten(inner, shape, bytes, offset, depth + 1);
  return offset;
}
