import { reasonOf } from "../../core/refusal.ts";
import type { Recording, SeatConfig } from "../../engine/start_match.ts";
import { placeOf, type Score, withScore } from "../../formats/ranking.ts";
import type { Game } from "../../games/game.ts";
import { timestamp } from "../../platform/clock.ts";
import { addScore, changeScores, readScores } from "../../store/rankings.ts";
import type { Arcade } from "../shell/arcade.ts";
import { askFor } from "../shell/text_field.ts";
import type { Ending } from "./ending.ts";
import { waitForWrite } from "./wait_for_write.ts";

/** The name under which a score is ranked until the player gives one. */
const NAMELESS = "PLAYER";

/** A game that has ended, with the id of its run. */
export interface FinishedRun extends Recording<Game> {
  run: string;
}

/** A score that has earned a place, and may still need a name. */
interface Claim {
  game: Game;
  entry: Score;
  place: number;
  /** False if the ranking could not be written. */
  isEntered: boolean;
}

/**
 * Enters the score at once under the player's name, so that it stands however the arcade ends.
 * If it earns no place, returns the lines that say why, if any are needed.
 */
export async function claimPlace(
  { sharedFolder, playerName }: Arcade,
  { game, settings, seats, result: { scores: [score] }, run }: FinishedRun,
): Promise<Claim | string[]> {
  const { ranking } = game.ui;
  const table = ranking?.table(settings) ?? null;
  if (ranking === null || table === null || !isPersonAlone(seats) || score < ranking.lowest) {
    return [];
  }
  try {
    const scores = readScores(sharedFolder, game);
    const earlier = scores.find((other) => other.run === run);
    if (earlier !== undefined && earlier.score >= score) {
      return [`This run is already ranked, with ${earlier.score}.`];
    }
    const place = placeOf(scores, table, score);
    if (place > ranking.places) return [];
    const name = playerName || (earlier?.name ?? NAMELESS);
    const entry = { table, name, score, date: timestamp(), run };
    // The write is tried again once the name is known, and a failure is reported then.
    const problem = await addScore(sharedFolder, game, entry).catch(reasonOf);
    return { game, entry, place, isEntered: problem === undefined };
  } catch (error) {
    return notRanked(error);
  }
}

/** Asks for the player's name if they have none yet. Returns the lines to show. */
export async function nameClaim(
  arcade: Arcade,
  { game, entry, place, isEntered }: Claim,
  { title, lines, draw: backdrop }: Ending,
): Promise<string[]> {
  if (arcade.playerName === "") {
    arcade.playerName = await askFor("name", arcade.stage, backdrop, {
      title,
      lines: [...lines, `That is place ${place}!`],
      suggestion: "",
      escape: "no name",
    }) ?? "";
  }
  const name = arcade.playerName || entry.name;
  const placed = [`${name} takes place ${place}.`];
  if (isEntered && name === entry.name) return placed;
  const write = changeScores(arcade.sharedFolder, game, (scores) => {
    const others = scores.filter(({ run, date }) => run !== entry.run || date !== entry.date);
    return withScore(others, { ...entry, name });
  });
  try {
    await waitForWrite(arcade.stage, backdrop, write);
  } catch (error) {
    if (!isEntered) return notRanked(error);
    return [`The score stays under ${entry.name}: ${reasonOf(error)}`];
  }
  return placed;
}

export function isPersonAlone(seats: readonly SeatConfig[]): boolean {
  return seats.length === 1 && seats[0].kind === "person";
}

function notRanked(error: unknown): string[] {
  return [`The score is not ranked: ${reasonOf(error)}`];
}
