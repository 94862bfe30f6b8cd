/**
 * Logs of requests, one to a line. The one that `battlesnake play --output` writes has the game, a
 * request for each turn, and the winner. A snake's own has the requests that it was sent.
 */

import { parseMessage } from "../../core/json.ts";
import { Refusal, withContext } from "../../core/refusal.ts";
import { ensure, isRecord } from "../../core/schema.ts";
import { quote } from "../../core/wording.ts";
import { parseRequest } from "../../games/battlesnake/rules/request.ts";
import type { BattlesnakeView } from "../../games/battlesnake/rules/types.ts";
import { type LoggedGame, Transcript } from "./transcript.ts";

interface Entry {
  value: Record<string, unknown>;
  /** How a message names the entry. */
  place: string;
}

/** Matches a line that holds a game or a turn, unless it is a file of ours on one line. */
const LOG_LINE =
  /^[ \t]*\{(?=.*"ruleset" *: *\{|(?=.*"turn" *:)(?=.*"snakes" *:).*"health" *:)(?!.*"format" *:)/m;
const REQUEST_LIST = /^\s*\[(?=[^]*"turn" *:)[^]*"snakes" *:/;

/** Whether a text that starts with `opening` is meant to be a log, even a broken one. */
export function isLog(opening: string): boolean {
  return LOG_LINE.test(opening);
}

/** Whether it is meant to be a snake's requests as one JSON list. */
export function isRequestList(opening: string): boolean {
  return REQUEST_LIST.test(opening);
}

/** Reads a log and follows it to its end, so that a broken one is refused here. */
export function readLog(text: string): LoggedGame {
  const entries = text.split(/\r\n?|\n/).flatMap((untrimmed, index) => {
    const [line, place] = [untrimmed.trim(), `line ${index + 1}`];
    if (line === "") return [];
    ensure(!line.startsWith("{") || line.endsWith("}"), `${place}: it is cut off`);
    return [entryOf(withContext(place, () => parseMessage(line)), place)];
  });
  return entries.some(({ value }) => !("turn" in value))
    ? readToolLog(entries)
    : readOwnLog(entries);
}

export function readRequestList(list: readonly unknown[]): LoggedGame {
  return readOwnLog(list.map((value, index) => entryOf(value, `request ${index + 1}`)));
}

function readToolLog(entries: Entry[]): LoggedGame {
  const hasTurn = ({ value }: Entry): boolean => "turn" in value;
  if (!hasTurn(entries[0])) entries.shift();
  const verdict = entries.length > 0 && !hasTurn(entries.at(-1)!) ? entries.pop()! : null;
  ensure(entries.length > 0, "the log holds no turn");
  const requests = entries.map(requestOf);
  const transcript = withContext(entries[0].place, () => new Transcript(requests[0]));
  for (let index = 1; index < entries.length; index++) {
    withContext(entries[index].place, () => transcript.addNextTurn(requests[index]));
  }
  transcript.checkIsOver("");
  const game = transcript.toGame();
  if (verdict !== null) {
    const { winnerId } = verdict.value;
    const survivor = transcript.latest.snakes.find((_, seat) => seat === game.result.winner)?.id;
    ensure(
      winnerId === "" || winnerId === survivor,
      `${verdict.place}: the winner is ${quote(winnerId)}, but the turns give ${
        quote(survivor ?? "")
      }`,
    );
  }
  return game;
}

/** A snake is sent turn 0 twice, and after its death nothing but the game's `/end`. */
function readOwnLog(entries: readonly Entry[]): LoggedGame {
  const requests = entries.map(requestOf);
  const ids = [...new Set(requests.map(({ game }) => game.id))];
  ensure(
    ids.length === 1,
    `it holds ${ids.length} games; keep the requests of one, such as those with ${quote(ids[0])}`,
  );
  const transcript = withContext(entries[0].place, () => new Transcript(requests[0]));
  const end = requests.at(-1)!;
  requests.forEach((request, index) =>
    withContext(entries[index].place, () => {
      const isEnd = request.turn === end.turn;
      if (request.turn === transcript.turn || (isEnd && transcript.isOver)) return;
      if (isEnd && request.turn > transcript.turn + 1) transcript.add(request, true);
      else transcript.addNextTurn(request);
    })
  );
  // The ladder's /end may not show who has won, but a snake that has died, or is no longer asked,
  // has seen all that it will.
  const { snakes, deaths } = transcript.latest;
  const hasDied = snakes.some(({ id }, seat) => id === end.you.id && deaths[seat] !== null);
  if (!hasDied && transcript.step === transcript.turn) {
    transcript.checkIsOver("; log every /move request, and the /end request too");
  }
  return transcript.toGame();
}

function entryOf(value: unknown, place: string): Entry {
  ensure(isRecord(value), `${place}: found ${quote(value)}, expected an object`);
  return { value, place };
}

function requestOf({ value, place }: Entry): BattlesnakeView {
  ensure("turn" in value, `${place}: it is not a turn; a file must hold one game's log`);
  const missing = ["game", "board", "you"].filter((key) => !(key in value)).map((key) =>
    quote(key)
  );
  if (missing.length > 0) {
    throw new Refusal(
      `it holds only part of a game: in ${place}, ${missing.join(" and ")} ` +
        `${missing.length > 1 ? "are" : "is"} missing; log the whole body of each request`,
    );
  }
  return withContext(place, () => parseRequest(value));
}
