/** A game as one entrant's page lists it. */

import { ownEnd } from "../../arena/own_end.ts";
import { ordinal } from "../../core/wording.ts";
import { type FaultReport, faultsOf } from "../../engine/result.ts";
import { amount } from "../wording.ts";
import type { Contest } from "./contest.ts";

export interface OwnGame {
  index: number;
  seed: number;
  steps: number;
  kind: "win" | "draw" | "loss" | "alone";
  /** The text on the game's tile: the score, or the place in a party. */
  figure: string;
  title: string;
  /** How it ended for this entrant, where that is known. */
  end: string | null;
  fault: FaultReport | undefined;
  /** The URL of the game's page, which opens at the entrant's seat. Null if it has no page. */
  link: string | null;
}

const VERBS = { win: "Won", draw: "Drew", loss: "Lost", alone: "Scored" };

export function ownGame(contest: Contest, entrant: number, index: number): OwnGame {
  const { seed, seats, result, versions } = contest.games[index];
  const { winner, ranks, scores, steps } = result;
  const seat = seats.indexOf(entrant);
  const rivals = [...seats.keys()].filter((other) => other !== seat);
  const kind = rivals.length === 0
    ? "alone"
    : winner === seat
    ? "win"
    : winner === null && ranks[seat] === 0
    ? "draw"
    : "loss";
  const isParty = rivals.length > 1;
  const figure = isParty
    ? ordinal(ranks[seat])
    : [seat, ...rivals].map((at) => amount(scores[at])).join(":");
  const names = rivals.map((rival) => contest.entrants[seats[rival]].shortName).join(", ");
  const title = `${isParty ? "Came" : VERBS[kind]} ${figure}${names && ` against ${names}`}` +
    (versions === undefined ? "" : `, as v${versions[seat]}`);
  const fault = faultsOf(result).find((fault) => seats[fault.seat] === entrant);
  const file = contest.gameFiles.get(index);
  const link = file === undefined ? null : `${file}#seat=${seat}`;
  return { index, seed, steps, kind, figure, title, end: ownEnd(result, seat), fault, link };
}
