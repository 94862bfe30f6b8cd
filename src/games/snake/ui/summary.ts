/** Why a game ended, in lines that fit the pop-up beside the board. */

import { ordinal } from "../../../core/wording.ts";
import { padEnd, padStart, shorten, textWidth } from "../../../tui/text.ts";
import { peopleAt } from "../../steering.ts";
import { isParty } from "../rules/board.ts";
import type { Context, Entrant } from "./roster.ts";

const WIDTH = 26;
const LINES = 3;

const ENDINGS: Record<string, string> = {
  full: "The board is full!",
  stalled: "No apple for too long.",
  limit: "The step limit is reached.",
};

export function summaryOf(context: Context, roster: readonly Entrant[]): string[] {
  const { outcome } = context;
  if (outcome === null) return [];
  if (isParty({ snakes: roster })) return podium(roster, outcome.ranks);
  const { end, winner } = outcome;
  const isAlone = roster.length === 1;
  const lines = isAlone ? [`SCORE ${roster[0].score}`] : [];
  if (end === "fault") return lines;
  if (end in ENDINGS) {
    const verdict = winner === null ? "They are equally long." : "The longer snake wins.";
    return [...lines, ENDINGS[end], ...isAlone ? [] : [verdict]];
  }
  const losers = roster.filter(({ seat }) => seat !== winner);
  // A finished game that was loaded has no events, and its outcome names only the first cause.
  if (losers.length > 1 && losers[1].death === null) return ["Both snakes crashed."];
  const causes = losers.map(({ death }) => death?.cause ?? end);
  if (causes.join() === "rival,rival") return ["They ran into each other."];
  const you = peopleAt(context).length === 1 ? roster.find(({ here }) => here) : undefined;
  return [...lines, ...losers.map((loser, i) => deathOf(loser, causes[i], roster, you))];
}

function deathOf(loser: Entrant, cause: string, roster: readonly Entrant[], you?: Entrant): string {
  const other = roster[1 - loser.seat];
  if (loser === you) {
    if (cause === "rival") return `You ran into ${shorten(other.name, WIDTH - 14)}.`;
    return cause === "wall" ? "You hit the wall." : "You ran into yourself.";
  }
  const rival = other === you ? "you" : "its rival";
  const what = cause === "wall" ? "hit the wall" : `hit ${cause === "body" ? "itself" : rival}`;
  return `${shorten(loser.name, WIDTH - what.length - 2)} ${what}.`;
}

/** The people at this keyboard wherever they came, and the best of the rest. */
function podium(roster: readonly Entrant[], ranks: readonly number[]): string[] {
  const byRank = (a: Entrant, b: Entrant): number => ranks[a.seat] - ranks[b.seat];
  const shown = roster.toSorted((a, b) => Number(b.here) - Number(a.here) || byRank(a, b))
    .slice(0, LINES).sort(byRank);
  const scoreWidth = Math.max(...shown.map(({ score }) => `${score}`.length));
  const longest = Math.max(...shown.map(({ name }) => textWidth(name)));
  const nameWidth = Math.min(longest, WIDTH - scoreWidth - 7);
  return shown.map(({ seat, name, score }) =>
    [
      ordinal(ranks[seat]),
      padEnd(shorten(name, nameWidth), nameWidth),
      padStart(`${score}`, scoreWidth),
    ].join("  ")
  );
}
