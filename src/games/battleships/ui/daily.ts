import type { DailyGame } from "../../ui.ts";

/** The day's fleet is the classic one. Luck counts for much, so gold asks only to match the bot. */
export function daily(): DailyGame {
  const settings = { fleet: "classic" };
  return {
    title: "The fleet",
    unit: "shot",
    settings,
    goal: { kind: "clear", end: "sunk" },
    margins: [1.25, 1],
  };
}
