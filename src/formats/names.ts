import * as v from "valibot";
import type { SeatConfig } from "../engine/start_match.ts";
import type { Game } from "../games/game.ts";
import { DEFAULT_GAME } from "../games/mod.ts";
import type { SeatLabel } from "../games/screen.ts";
import { printable, shorten } from "../tui/text.ts";

/** How many columns a person's or a bot's name may take. */
export const NAME_WIDTH = 16;
/** Accents take no columns, so the width alone does not bound a name. */
export const NAME_LENGTH = 128;

/** A name from a file or a bot, made fit to show. */
export function tidyName(name: string): string {
  return shorten(printable(name.slice(0, NAME_LENGTH)).trim(), NAME_WIDTH);
}

/** A recording's seats as a screen shows them: nobody plays at this keyboard. */
export function replayedSeats(seats: readonly SeatConfig[]): SeatLabel[] {
  return seats.map((seat) => ({ name: tidyName(seat.name), kind: seat.kind, here: false }));
}

/** Normalises a guest's name, so that names which differ only in case or form count as one. */
export function nameKey(name: string): string {
  return name.normalize("NFKC").toLowerCase();
}

export const nameSchema: v.GenericSchema<string> = v.pipe(v.string(), v.maxLength(NAME_LENGTH));

/** What a person is called who has given no name. */
export function personName(seat: number): string {
  return `PLAYER ${seat + 1}`;
}

/** What a user types for the bot called `name` in the folder of `game`. */
export function botLabel(game: Game, name: string): string {
  return game === DEFAULT_GAME ? name : `${game.id}/${name}`;
}

/** Whether what was typed for a bot names a server. */
export function isUrl(label: string): boolean {
  return /^[a-z][a-z+.-]+:\/\//i.test(label);
}
