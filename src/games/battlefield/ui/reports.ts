import { counted } from "../../../core/wording.ts";
import { tabulate } from "../../../tui/text.ts";
import { levelsWon, warPoints } from "../rules/standing.ts";
import { fullHealth, LEVELS, WEAPON_NAMES } from "../rules/tables.ts";
import type { BattlefieldView, LevelResult, Tally } from "../rules/types.ts";

type Names = readonly string[];

/** What STAT says. It holds no place, so it may be shown while a window is handed over. */
export function statLines(view: BattlefieldView): string[] {
  const [mine, theirs] = [view.tallies[view.seat], view.tallies[1 - view.seat]];
  const full = fullHealth(LEVELS[view.level - 1]);
  const [won, points] = [levelsWon(view.results), warPoints(view, view.tallies)];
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

/** The summary of the latest of `results`: who won, why, and a table. */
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

/** The summary of the war: a row for each level, and the totals. */
export function warLines(view: BattlefieldView, names: Names): string[] {
  const rows = view.results.map(({ winner, end, tallies }, index) => [
    `Level ${index + 1}`,
    ...tallies.map(({ points }, seat) => `${winner === seat ? "WON " : ""}${points}`),
    winner === null ? "drawn" : end === "wipeout" ? "by wiping out" : "on points",
  ]);
  return tabulate([
    ["", ...names],
    ...rows,
    ["Levels won", ...levelsWon(view.results).map(String)],
    ["Points", ...warPoints(view, view.tallies).map(String)],
  ], "lrrl");
}
