/** Whose play a review looks at, and how the game ended for them. */

import { basename, extname } from "node:path";
import type { Seat } from "../engine/outcome.ts";
import { Playback } from "../engine/playback.ts";
import { faultsOf } from "../engine/result.ts";
import type { Recording } from "../engine/start_match.ts";
import type { Game } from "../games/game.ts";

/** Returns the seat that did worst. If people played, only their seats are considered. */
export function seatToReview({ seats, result: { ranks } }: Recording): Seat {
  const people = [...seats.keys()].filter((seat) => seats[seat].kind === "person");
  return (people.length > 0 ? people : [...seats.keys()]).sort((a, b) => ranks[b] - ranks[a])[0];
}

/** Returns the seats whose player has `typed` as its label, its name or its file's name. */
export function seatsOf({ seats }: Recording, typed: string): Seat[] {
  const spelling = (word: string): string => word.normalize().toLowerCase().replace(/^\.\//, "");
  const matching = (namesOf: (label: string, name: string) => string[]): Seat[] =>
    [...seats.keys()].filter((seat) =>
      namesOf(seats[seat].bot ?? "", seats[seat].name).map(spelling).includes(spelling(typed))
    );
  const exact = matching((label, name) => [label, name]);
  return exact.length > 0 ? exact : matching((label) => {
    const base = label.replace(/\?[^?]*$/, "");
    return [base, basename(base), basename(base, extname(base))];
  });
}

/** Whether `seat` lost. A game that is played alone has no winner, so it always counts as lost. */
export function hasLost({ seats, result }: Recording, seat: Seat): boolean {
  return seats.length === 1 || result.ranks[seat] > 0;
}

/** What ended the game for `seat`. In a party that is not always what ended the game. */
export function endingFor(recording: Recording<Game>, seat: Seat): string {
  const { game, result } = recording;
  const fault = faultsOf(result).find((fault) => fault.seat === seat);
  if (fault !== undefined) return `fault (${fault.kind})`;
  const concession = result.concessions?.find(({ seats }) => seats.includes(seat));
  if (concession !== undefined || !game.realTime) return concession?.cause ?? result.end;
  const playback = new Playback(recording);
  while (!playback.atEnd && playback.state.mustAct(seat)) playback.seek(playback.position + 1);
  return game.review.causeOfDeath(playback.state, seat) ?? result.end;
}
