import { counted } from "../../../core/wording.ts";
import type { Outcome } from "../../../engine/outcome.ts";
import { tabulate } from "../../../tui/text.ts";
import { levelsWon, warPoints } from "../rules/standing.ts";
import { fullHealth, LEVELS, WEAPON_NAMES } from "../rules/constants.ts";
import type { BattlefieldView, LevelResult, Tally } from "../rules/types.ts";

type Names = readonly string[];

/** Words the STAT page. It names no cell, so it is safe to show during a hand-over. */
export function statLines(view: BattlefieldView): string[] {
  const [mine, theirs] = [view.tallies[view.seat], view.tallies[1 - view.seat]];
  const full = fullHealth(LEVELS[view.level - 1]);
  const won = levelsWon(view.results);
  const points = warPoints(view.results, view.toMove === null ? null : view.tallies);
  const pair = (figures: number[]): string =>
    `${figures[view.seat]} (enemy ${figures[1 - view.seat]})`;
  const spares = WEAPON_NAMES.map((weapon) => {
    const rounds = view.arsenal[weapon].reduce((sum, load) => sum + load, 0);
    return `${counted(view.arsenal[weapon].length, weapon)} with ${counted(rounds, "round")}`;
  });
  const rows = tabulate([
    ["Enemies killed", `${theirs.dead}`],
    ["Enemies wounded", `${theirs.wounded}`],
    ["Own dead", `${mine.dead}`],
    ["Own wounded", `${mine.wounded}`],
    ["Health", `${mine.health} of ${full} (enemy ${theirs.health})`],
    ["Points", pair(view.tallies.map((tally) => tally.points))],
    ...spares.map((text, index) => [index === 0 ? "Arsenal" : "", text]),
    ["Levels won", pair(won)],
    ["Points", pair(points)],
  ], "ll");
  return [`# Level ${view.level}`, ...rows.slice(0, -2), "", "# The war", ...rows.slice(-2)];
}

/** Sums up the latest of `results`: who won the level, why, and the figures. */
export function levelLines(results: readonly LevelResult[], names: Names): string[] {
  const { winner, end, tallies } = results.at(-1)!;
  const row = (label: string, figures: number[]): string[] => [label, ...figures.map(String)];
  const each = (figure: keyof Omit<Tally, "passes">): number[] => tallies.map((t) => t[figure]);
  return [
    winner === null
      ? `LEVEL ${results.length} IS DRAWN`
      : `${names[winner]} TAKES LEVEL ${results.length}`,
    end === "wipeout" ? "The other army is wiped out." : "Both sides must pass, so points decide.",
    "",
    ...tabulate([
      ["", ...names],
      row("Points", each("points")),
      row("Enemies killed", each("dead").reverse()),
      row("Enemies wounded", each("wounded").reverse()),
      row("Health left", each("health")),
      row("Levels won", levelsWon(results)),
    ], "lrr"),
  ];
}

/** Tabulates each level's points and the totals. The viewer's row comes first. */
export function warLines({ results, seat: viewer }: BattlefieldView, names: Names): string[] {
  const points = warPoints(results, null);
  const rows = [viewer, 1 - viewer].map((seat) => [
    names[seat],
    ...results.map(({ winner, tallies }) =>
      `${winner === seat ? "WON " : ""}${tallies[seat].points}`
    ),
    String(points[seat]),
  ]);
  const heads = results.map((_, index) => `Level ${index + 1}`);
  return tabulate([["", ...heads, "Points"], ...rows], `l${"r".repeat(results.length + 1)}`);
}

/** Says why the war ended. `reader` is the seat that is called "you", if there is one. */
export function endLines(view: BattlefieldView, outcome: Outcome, reader: number | null): string[] {
  const { results, levels } = view;
  const first = reader ?? outcome.winner ?? 0;
  const pair = (figures: number[]): string => `${figures[first]} to ${figures[1 - first]}`;
  const points = pair(warPoints(results, null));
  if (levels === 1) {
    if (results[0].end === "stalemate") return ["Both sides had to pass", `Points: ${points}`];
    if (reader === null) return ["An army is wiped out"];
    return [reader === outcome.winner ? "You wiped out the enemy" : "Your army is wiped out"];
  }
  if (outcome.end === "draw") return ["Levels and points are even"];
  if (outcome.end === "points") return ["The levels are even", `Points: ${points}`];
  const won = levelsWon(results);
  const score = reader === null
    ? `Levels won: ${pair(won)}`
    : `You took ${counted(won[reader], "level")} to ${won[1 - reader]}`;
  return outcome.end === "decided" ? [score, `Decided after level ${results.length}`] : [score];
}
