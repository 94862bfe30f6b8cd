import * as v from "valibot";
import type { SeatConfig } from "../engine/start_match.ts";
import type { Game } from "../games/game.ts";
import { DEFAULT_GAME } from "../games/mod.ts";
import type { SeatLabel } from "../games/screen.ts";
import { cutNames } from "../tui/short_names.ts";
import { printable, shorten } from "../tui/text.ts";

/** How many columns a person's or a bot's name may take. */
export const NAME_WIDTH = 16;
/** Accents take no columns, so the width alone does not bound a name. */
export const NAME_LENGTH = 128;

/** A name from a file or a bot, made fit to show. */
export function tidyName(name: string): string {
  return shorten(cleanName(name), NAME_WIDTH);
}

function cleanName(name: string): string {
  return printable(name.slice(0, NAME_LENGTH)).trim();
}

/**
 * Returns the names of a game's seats, made fit to show and no two alike. Seats that share a name
 * get the letter that marks them on the board or, if there is none, are counted from 1.
 */
export function distinctNames(
  { ui }: Game,
  names: readonly string[],
  width: number = NAME_WIDTH,
): string[] {
  const fitted = cutNames(names.map(cleanName), width);
  const taken = new Set(fitted);
  return fitted.map((name, seat) => {
    if (fitted.indexOf(name) === fitted.lastIndexOf(name)) return name;
    const marked = (mark: string): string => `${shorten(name, width - mark.length - 1)} ${mark}`;
    const letter = names.length > 2 ? ui.badgeOf?.(seat, ui.appearance).letter : undefined;
    let distinct = marked(letter ?? "1");
    for (let copy = 1; taken.has(distinct); copy++) distinct = marked(`${copy}`);
    taken.add(distinct);
    return distinct;
  });
}

/** A recording's seats as a screen shows them: nobody plays at this keyboard. */
export function replayedSeats(
  { game, seats }: { game: Game; seats: readonly SeatConfig[] },
): SeatLabel[] {
  const names = distinctNames(game, seats.map(({ name }) => name));
  return seats.map(({ kind }, seat) => ({ name: names[seat], kind, here: false }));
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
