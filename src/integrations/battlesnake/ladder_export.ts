/** A game as people save it from the ladder's web API: `{game, frames}`, or the frames alone. */

import * as v from "valibot";
import { withContext } from "../../core/refusal.ts";
import { ensure, integer, isRecord, parse } from "../../core/schema.ts";
import { isInside } from "../../games/battlesnake/rules/cells.ts";
import { options } from "../../games/battlesnake/rules/options.ts";
import { MAX_HEALTH, START_LENGTH } from "../../games/battlesnake/rules/position.ts";
import { parseRequest } from "../../games/battlesnake/rules/request.ts";
import type { BattlesnakeView, Cell } from "../../games/battlesnake/rules/types.ts";
import { type LoggedGame, Transcript } from "./transcript.ts";

/** The sides of the boards that the ladder offers, and the largest that the rules do. */
const USUAL_SIDES = [7, 11, 19, 25];
const EXPORT = /^(?![^]*"format" *:)(?=[^]*"Turn" *:)[^]*"Snakes" *:/;

const text = v.nullish(v.string(), "");
const cells = v.nullish(
  v.array(v.pipe(
    v.object({ X: v.number(), Y: v.number() }),
    v.transform(({ X, Y }): Cell => ({ x: X, y: Y })),
  )),
  [],
);

const frameSchema = v.object({
  Turn: integer(),
  Snakes: v.pipe(
    v.array(v.object({
      ID: v.string(),
      Name: text,
      Body: v.pipe(cells, v.nonEmpty("is empty")),
      Health: v.number(),
      Color: text,
      HeadType: text,
      TailType: text,
      Latency: v.nullish(v.union([v.string(), v.number()])),
      Shout: text,
      Death: v.nullish(v.object({}), null),
    })),
    v.nonEmpty("is empty"),
  ),
  Food: cells,
  Hazards: cells,
});
type Frame = v.InferOutput<typeof frameSchema>;

/** Today's ladder gives only the id and the size. The one before it gave the rules too. */
const gameSchema = v.object({
  ID: text,
  Width: v.nullish(integer(1)),
  Height: v.nullish(integer(1)),
  RulesetName: text,
  Map: text,
  SnakeTimeout: v.nullish(integer(1)),
  Ruleset: v.nullish(v.record(v.string(), v.unknown()), {}),
});
type LadderGame = v.InferOutput<typeof gameSchema>;

/** Whether a text that starts with `opening` is meant to be a game of the ladder. */
export function isLadderExport(opening: string): boolean {
  return EXPORT.test(opening);
}

/** Reads a game and follows it to its end, so that a broken one is refused here. */
export function readLadderExport(document: unknown): LoggedGame {
  const frames = framesIn(document)
    .map((frame, index) => withContext(`frame ${index + 1}`, () => parse(frameSchema, frame)));
  ensure(frames.length > 0, "it holds no frames");
  const known = withContext("game", () => parse(gameSchema, gameIn(document)));
  const side = sideOf(frames);
  const size = { width: known.Width ?? side, height: known.Height ?? side };
  const game = gameOf(known, frames);
  let transcript: Transcript | undefined;
  for (const [index, frame] of frames.entries()) {
    withContext(`frame ${index + 1}`, () => {
      const request = requestOf(frame, game, size);
      // Pages that were fetched one after another may overlap.
      if (transcript === undefined) transcript = new Transcript(request);
      else if (frame.Turn > transcript.turn) transcript.addNextTurn(request);
    });
  }
  transcript!.checkIsOver("; the ladder gives the frames in pages, so save them all");
  return transcript!.toGame();
}

/** Finds the frames in a list, in a page of the API, or in a list of pages. */
function framesIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flatMap(framesIn);
  const inner = isRecord(value) ? value.frames ?? value.Frames : undefined;
  return inner === undefined ? [value] : framesIn(inner);
}

function gameIn(value: unknown): unknown {
  const inner = isRecord(value) ? value.game ?? value.Game : undefined;
  if (inner === undefined) return isRecord(value) ? value : {};
  return gameIn(inner);
}

function livingIn({ Snakes }: Frame): Frame["Snakes"] {
  return Snakes.filter(({ Death }) => Death === null);
}

/** The side of the smallest usual board that holds the game, and has its snakes' start points. */
function sideOf(frames: readonly Frame[]): number {
  const holds = (side: number): boolean =>
    frames.every((frame) =>
      [...frame.Food, ...livingIn(frame).map(({ Body }) => Body[0])]
        .every((cell) => isInside({ width: side, height: side }, cell))
    );
  const hasStarts = (side: number): boolean =>
    frames[0].Snakes.flatMap(({ Body: [{ x, y }] }) => [x, y])
      .every((at) => [1, side >> 1, side - 2].includes(at));
  const sides = USUAL_SIDES.filter(holds);
  return sides.find(hasStarts) ?? sides[0] ?? USUAL_SIDES.at(-1)!;
}

/** The `game` of a request. What the ladder does not say of the rules is read from the frames. */
function gameOf(known: LadderGame, frames: readonly Frame[]): unknown {
  const { ID, RulesetName, Map, SnakeTimeout, Ruleset } = known;
  const firstHazards = frames.find(({ Hazards }) => Hazards.length > 0);
  const hazardCells = firstHazards?.Hazards.map(({ x, y }) => `${x},${y}`) ?? [];
  const hasTrails = new Set(hazardCells).size < hazardCells.length;
  const shrinksAt = hasTrails || Map !== "" && !["standard", "royale"].includes(Map)
    ? undefined
    : firstHazards?.Turn;
  const setting = (name: string, given = Ruleset[name]): number =>
    Number(given ?? options.initial[name]);
  return {
    id: ID,
    ruleset: {
      name: RulesetName || Ruleset.name || rulesetOf(frames, shrinksAt !== undefined),
      settings: {
        foodSpawnChance: setting("foodSpawnChance"),
        minimumFood: setting("minimumFood"),
        hazardDamagePerTurn: setting(
          "hazardDamagePerTurn",
          Ruleset.hazardDamagePerTurn ?? Ruleset.damagePerTurn,
        ),
        royale: {
          shrinkEveryNTurns: setting("shrinkEveryNTurns", Ruleset.shrinkEveryNTurns ?? shrinksAt),
        },
      },
    },
    map: Map || (hasTrails ? "snail_mode" : "standard"),
    timeout: SnakeTimeout,
  };
}

function rulesetOf(frames: readonly Frame[], shrinks: boolean): string {
  const moved = frames.filter(({ Turn }) => Turn > 0).flatMap(livingIn);
  // Only in constrictor does a snake have full health without having grown, or in every turn.
  const isFull = moved.length > 0 && moved.every(({ Health }) => Health === MAX_HEALTH);
  const constricts = isFull && (frames[0].Turn > 0 || moved[0].Body.length === START_LENGTH);
  const wraps = moved.some(({ Body: [head, neck = head] }) =>
    Math.abs(head.x - neck.x) + Math.abs(head.y - neck.y) > 1
  );
  if (constricts) return wraps ? "wrapped_constrictor" : "constrictor";
  if (wraps) return "wrapped";
  if (shrinks) return "royale";
  return frames[0].Snakes.length === 1 ? "solo" : "standard";
}

/** A frame as the ladder would send it to a snake, with the dead still on the board. */
function requestOf(frame: Frame, game: unknown, size: object): BattlesnakeView {
  const snakes = frame.Snakes.map((snake) => ({
    id: snake.ID,
    name: snake.Name,
    // A snake that has starved in a hazard may be listed below 0.
    health: Math.max(0, snake.Health),
    body: snake.Body,
    latency: snake.Latency,
    shout: snake.Shout,
    customizations: { color: snake.Color, head: snake.HeadType, tail: snake.TailType },
  }));
  const board = { ...size, snakes, food: frame.Food, hazards: frame.Hazards };
  return parseRequest({ game, turn: frame.Turn, board, you: snakes[0] });
}
