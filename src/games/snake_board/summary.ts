/** Why a snake died and why a game ended, in lines that fit the pop-up beside the board. */

import { ordinal } from "../../core/wording.ts";
import type { Outcome, Seat } from "../../engine/outcome.ts";
import { padEnd, padStart, shorten, textWidth } from "../../tui/text.ts";
import { SUMMARY_WIDTH } from "../screen.ts";
import { bareName } from "../seat_looks.ts";
import type { Contender, Death } from "./roster.ts";

const NAME_WIDTH = 9;

/** A game's own words: what it calls a score, and a sentence for each end that is no death. */
interface Wording {
  score: string;
  endings: Readonly<Record<string, string>>;
}

/** The words that follow a snake's name. `nameOf` names the snake that it ran into. */
export function describeDeath(
  { cause, by }: Death,
  nameOf: (seat: Seat) => string,
  isYou = false,
): string {
  const other = by === null ? "a snake" : nameOf(by);
  return {
    wall: "hit the wall",
    self: isYou ? "ran into yourself" : "hit itself",
    body: `${isYou ? "ran into" : "hit"} ${other}`,
    head: `met ${other} head-on`,
    hazard: "died in a hazard",
    hunger: "starved",
    fault: "broke down",
    unknown: "died",
  }[cause];
}

export function summaryOf(
  roster: readonly Contender[],
  outcome: Outcome | null,
  { score, endings }: Wording,
): string[] {
  if (outcome === null) return [];
  const ending = outcome.end in endings ? [endings[outcome.end]] : [];
  if (roster.length > 2) return [...ending, ...places(roster, outcome.ranks)];
  const deaths = lastDeaths(roster);
  if (roster.length === 1) return [`${score} ${roster[0].score}`, ...ending, ...deaths];
  if (ending.length === 0) return deaths;
  return [...ending, outcome.winner === null ? "They are equally long." : "The longer snake wins."];
}

function lastDeaths(roster: readonly Contender[]): string[] {
  const losers = roster.filter(({ death }) => death?.stepsAgo === 0 && death.cause !== "fault");
  const causes = losers.map(({ death }) => death!.cause).join();
  if (causes === "head,head") return ["Head-on, at equal length."];
  if (causes === "body,body") return ["They ran into each other."];
  return losers.map(({ name, nickname, death }) => {
    const isYou = nickname === "YOU";
    const nameOf = (seat: Seat): string =>
      roster[seat].nickname === "YOU" ? "you" : shorten(roster[seat].name, NAME_WIDTH);
    const what = death!.cause === "head" && !isYou
      ? "lost head-on"
      : describeDeath(death!, nameOf, isYou);
    return `${isYou ? "You" : shorten(name, SUMMARY_WIDTH - textWidth(what) - 2)} ${what}.`;
  });
}

/** Lists every seat with its place and its score, the best first. */
function places(roster: readonly Contender[], ranks: readonly number[]): string[] {
  const shown = roster.toSorted((a, b) => ranks[a.seat] - ranks[b.seat]);
  const scoreWidth = Math.max(...shown.map(({ score }) => `${score}`.length));
  const longest = Math.max(...shown.map((contender) => textWidth(bareName(contender))));
  const nameWidth = Math.min(longest, SUMMARY_WIDTH - scoreWidth - 9);
  return shown.map((contender) => {
    const { seat, letter, score } = contender;
    const padded = `${letter} ${padEnd(shorten(bareName(contender), nameWidth), nameWidth)}`;
    return `${ordinal(ranks[seat])}  ${padded}  ${padStart(`${score}`, scoreWidth)}`;
  });
}
