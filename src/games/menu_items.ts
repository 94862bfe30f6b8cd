/** The items that several games' menus share. */

import { botSeats } from "../engine/definition.ts";
import type { Occupant } from "../engine/start_match.ts";
import type { MenuItem } from "./ui.ts";

export const EXIT_ITEM: MenuItem = { label: "EXIT", about: "Leave the arcade", open: "exit" };

export const LOAD_ITEM: MenuItem = {
  label: "LOAD",
  about: "Resume a saved game",
  open: "load",
};

export const FRIEND_ITEM: MenuItem = {
  label: "PLAY A FRIEND",
  about: "A friend can join, here or over ssh",
  open: "friends",
};

export const RECORDS_ITEM: MenuItem = {
  label: "RECORDS",
  about: "Best scores, opponents, stars and past games",
  open: "records",
};

/** AUTO PLAY, with a bot in each of `seats`. */
export function autoPlayItem(seats: number): MenuItem & { play: readonly Occupant[] } {
  const about = `Watch ${["a bot", "two bots"][seats - 1] ?? `${seats} bots`}, or drop in your own`;
  return { label: "AUTO PLAY", about, play: botSeats(seats) };
}
