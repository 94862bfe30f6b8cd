/** Why a snake died and why a game ended, in lines that fit the panel. */

import { ordinal } from "../../../core/wording.ts";
import type { Seat } from "../../../engine/outcome.ts";
import { shorten, textWidth } from "../../../tui/text.ts";
import { peopleAt } from "../../steering.ts";
import type { Context, Died, Entrant } from "./roster.ts";

const WIDTH = 26;
const LINES = 3;
const NAME_WIDTH = 9;

/** The words that follow a snake's name. `nameOf` names the snake that it ran into. */
export function describeDeath(
  { cause, by }: Died,
  nameOf: (seat: Seat) => string,
  itself = "itself",
): string {
  const other = by === null ? "a snake" : nameOf(by);
  return {
    "hazard": "died in a hazard",
    "out-of-health": "starved",
    "wall-collision": "hit the wall",
    "snake-self-collision": `ran into ${itself}`,
    "snake-collision": `hit ${other}`,
    "head-collision": `met ${other} head-on`,
    "fault": "broke down",
    "unknown": "died",
  }[cause];
}

export function summaryOf(context: Context, roster: readonly Entrant[]): string[] {
  const { outcome } = context;
  if (outcome === null) return [];
  const people = peopleAt(context);
  const you = people.length === 1 ? roster[people[0]] : undefined;
  const lines: string[] = [];
  if (roster.length === 1) lines.push(`LENGTH ${roster[0].length}`);
  if (outcome.end === "limit") lines.push("The turn limit is reached.");
  const last = roster.filter(({ death }) => death?.stepsAgo === 0 && death.cause !== "fault");
  if (last.length === 2 && last.every(({ death }) => death!.cause === "head-collision")) {
    lines.push("Head-on, at equal length.");
  } else lines.push(...last.map((entrant) => deathOf(entrant, roster, you)));
  const rank = you === undefined || roster.length < 3 ? 0 : outcome.ranks[you.seat];
  const place = `You came ${ordinal(rank)} of ${roster.length}.`;
  return (rank === 0 ? lines : [place, ...lines]).slice(0, LINES);
}

function deathOf(loser: Entrant, roster: readonly Entrant[], you?: Entrant): string {
  const nameOf = (seat: Seat): string =>
    roster[seat] === you ? "you" : shorten(roster[seat].name, NAME_WIDTH);
  const death = loser.death!;
  if (loser === you) return `You ${describeDeath(death, nameOf, "yourself")}.`;
  const what = death.cause === "head-collision" ? "lost head-on" : describeDeath(death, nameOf);
  return `${shorten(loser.name, WIDTH - textWidth(what) - 2)} ${what}.`;
}
