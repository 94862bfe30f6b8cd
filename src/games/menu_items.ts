/** The items that several games' menus share. */

import type { Occupant } from "../engine/start_match.ts";
import type { MenuItem } from "./ui.ts";

export const EXIT_ITEM: MenuItem = { label: "EXIT", about: "Leave the arcade", open: "exit" };

export const LOAD_ITEM: MenuItem = {
  label: "LOAD",
  about: "Resume a saved game",
  open: "load",
};

export const TWO_WINDOWS_ITEM: MenuItem = {
  label: "TWO WINDOWS",
  about: "A terminal for each player",
  play: ["person", "window"],
};

/** The two ways for two people to play in turns. */
export const WINDOW_ITEMS: readonly MenuItem[] = [
  TWO_WINDOWS_ITEM,
  { label: "ONE WINDOW", about: "Take turns at this one", play: ["person", "person"] },
];

/** AUTO PLAY, with a bot in each of `seats`. */
export function autoPlayItem(seats: number): MenuItem & { play: readonly Occupant[] } {
  const about = `Watch ${["a bot", "two bots"][seats - 1] ?? `${seats} bots`}, or drop in your own`;
  return { label: "AUTO PLAY", about, play: new Array(seats).fill("bot") };
}
