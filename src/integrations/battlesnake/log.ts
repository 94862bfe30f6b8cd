/** The JSON Lines that `battlesnake play --output` writes: the game, a request a turn, the winner. */

import { parseMessage } from "../../core/json.ts";
import { Refusal, within } from "../../core/refusal.ts";
import { ensure, isRecord } from "../../core/schema.ts";
import type { Settings } from "../../core/settings.ts";
import { quote } from "../../core/wording.ts";
import type { Snapshot } from "../../engine/definition.ts";
import type { Outcome } from "../../engine/outcome.ts";
import type { MatchResult } from "../../engine/result.ts";
import { Track } from "../../engine/track.ts";
import {
  follow,
  type Followed,
  positionOf,
  startFollowing,
} from "../../games/battlesnake/rules/followed.ts";
import { parseAction } from "../../games/battlesnake/rules/actions.ts";
import { FollowedGame } from "../../games/battlesnake/rules/followed_game.ts";
import { rules } from "../../games/battlesnake/rules/mod.ts";
import { options as optionSet } from "../../games/battlesnake/rules/options.ts";
import { outcomeOf } from "../../games/battlesnake/rules/outcome.ts";
import { MAX_SNAKES } from "../../games/battlesnake/rules/position.ts";
import { parseRequest } from "../../games/battlesnake/rules/request.ts";
import { rulesetNamed } from "../../games/battlesnake/rules/rulesets.ts";
import type { BattlesnakeView } from "../../games/battlesnake/rules/types.ts";

/** A whole game. The snapshot is of its start. */
interface LoggedGame extends Snapshot {
  gameId: string;
  names: readonly string[];
  tracks: readonly Track[];
  result: MatchResult;
}

interface Line {
  text: string;
  /** How a message names the line. */
  place: string;
}

/** Matches a line that is an object with a ruleset in it, unless it is a file of ours on one line. */
const LOG_LINE = /^[ \t]*\{(?=.*"ruleset" *: *\{)(?!.*"format" *:)/m;
const OPENING_LENGTH = 2 ** 16;

/** Whether `text` is meant to be a log, even a broken one. */
export function isLog(text: string): boolean {
  return LOG_LINE.test(text.slice(0, OPENING_LENGTH));
}

/** Reads a log and follows it to its end, so that a broken one is refused here. */
export function readLog(text: string): LoggedGame {
  const lines = text.split(/\r\n?|\n/)
    .map((line, index) => ({ text: line.trim(), place: `line ${index + 1}` }))
    .filter(({ text }) => text !== "");
  const hasTurn = (line: Line): boolean => "turn" in valueOf(line);
  if (!hasTurn(lines[0])) lines.shift();
  const verdict = lines.length > 0 && !hasTurn(lines.at(-1)!) ? lines.pop()! : null;
  ensure(lines.length > 0, "the log holds no turn");
  const [first, ...later] = lines;
  const start = startFollowing(requestOf(first), "log");
  const count = start.snakes.length;
  ensure(count > 0 && count <= MAX_SNAKES, `it has ${count} snakes; 1 to ${MAX_SNAKES} can play`);
  const settings = settingsOf(start.request);
  const options = within(first.place, () => optionSet.parse(settings));
  const tracks = start.snakes.map(() => new Track());
  let followed = start;
  for (const line of later) {
    const request = requestOf(line);
    within(line.place, () => {
      ensure(outcomeOf(positionOf(followed), options) === null, "the game is over, but it goes on");
      checkIsNext(followed, request);
      const turn = follow(followed, request, "log");
      // Some other maps, such as the solo maze, move snakes about.
      const isExplained = turn.isPossible || !["standard", ""].includes(request.game.map);
      ensure(isExplained, `turn ${request.turn} does not follow from the last by the rules`);
      followed = turn.followed;
      turn.moves.forEach((move, seat) => {
        const { shout } = followed.snakes[seat];
        tracks[seat].add(move === null ? null : parseAction({ move, shout }));
      });
    });
  }
  const { request: { turn: steps }, snakes } = followed;
  const outcome = outcomeOf(positionOf(followed), options);
  ensure(outcome !== null, `the log is cut off after turn ${steps}, before the game's end`);
  if (verdict !== null) checkVerdict(verdict, followed, outcome);
  return {
    gameId: rules.id,
    settings,
    state: new FollowedGame(options, start, later.map(({ text }) => text)).save(),
    names: snakes.map(({ name }) => name),
    tracks,
    result: { steps, scores: snakes.map(({ length }) => length), ...outcome },
  };
}

function valueOf({ text, place }: Line): Record<string, unknown> {
  return within(place, () => {
    if (text.startsWith("{") && !text.endsWith("}")) throw new Refusal("it is cut off");
    const value = parseMessage(text);
    ensure(isRecord(value), `found ${quote(value)}, expected an object`);
    return value;
  });
}

function requestOf(line: Line): BattlesnakeView {
  const value = valueOf(line);
  return within(line.place, () => {
    ensure("turn" in value, "it is not a turn; a file must hold one game's log");
    return parseRequest(value);
  });
}

function settingsOf({ game: { ruleset }, board }: BattlesnakeView): Settings {
  const { initial } = optionSet;
  const { foodSpawnChance, minimumFood, hazardDamagePerTurn, royale } = ruleset.settings;
  return {
    ...initial,
    ruleset: rulesetNamed(ruleset.name),
    size: `${board.width}x${board.height}`,
    foodSpawnChance: `${foodSpawnChance}`,
    minimumFood: `${minimumFood}`,
    hazardDamagePerTurn: `${hazardDamagePerTurn}`,
    shrinkEveryNTurns: `${royale.shrinkEveryNTurns || initial.shrinkEveryNTurns}`,
  };
}

function checkIsNext({ request: before, snakes }: Followed, request: BattlesnakeView): void {
  const { game, turn, board } = request;
  ensure(turn === before.turn + 1, `found turn ${turn}, expected turn ${before.turn + 1}`);
  const isSameGame = game.id === before.game.id &&
    board.width === before.board.width && board.height === before.board.height &&
    board.snakes.every(({ id }) => snakes.some((snake) => snake.id === id));
  ensure(isSameGame, `turn ${turn} belongs to another game`);
}

function checkVerdict(line: Line, { snakes }: Followed, { winner }: Outcome): void {
  const { winnerId } = valueOf(line);
  const survivor = snakes.find((_, seat) => seat === winner)?.id ?? "";
  ensure(
    winnerId === "" || winnerId === survivor,
    `${line.place}: the winner is ${quote(winnerId)}, but the turns give ${quote(survivor)}`,
  );
}
