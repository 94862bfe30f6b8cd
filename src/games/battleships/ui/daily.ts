import type { DailyGame } from "../../ui.ts";

/** The daily run uses the classic fleet. Much of it is luck, so matching the bot earns gold. */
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
