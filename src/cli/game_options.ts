import { asUsage, UsageError } from "../core/refusal.ts";
import type { Settings } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import type { Game } from "../games/game.ts";
import { gameById, GAMES } from "../games/mod.ts";
import { changeSettings } from "../games/settings.ts";
import { tabulate } from "../tui/text.ts";

/** Each game's options, for the end of `--help`. */
export function optionsHelp(): string {
  const rows = GAMES.flatMap((game) =>
    Object.entries(game.options.schemas).map(([key, { about, initial }], index) => {
      return [index === 0 ? game.id : "", `${key}=${initial}`, about];
    })
  );
  const lines = tabulate(rows, "lll").map((line) => `  ${line.trimEnd()}`);
  return `\nGame options for --set, with their defaults:\n${lines.join("\n")}`;
}

/** The game that the user named, or the headline one. */
export function namedGame(id: string | undefined): Game {
  return id === undefined ? GAMES[0] : asUsage(() => gameById(id));
}

/** `base` with the `--set` pairs applied, and checked. */
export function applySettings(game: Game, base: Settings, pairs: readonly string[] = []): Settings {
  const changes = pairs.map((pair): [string, string] => {
    const [, key, value] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
    if (key === undefined) throw new UsageError(`--set takes KEY=VALUE, not ${quote(pair)}`);
    return [key, value];
  });
  return asUsage(() => changeSettings(game, base, changes));
}

/** What would otherwise change a run's results unseen, or fail to. */
export function settingsNotes(
  game: Game,
  configured: Settings,
  settings: Settings,
  seatCount: number,
): string[] {
  const options = game.options.schemas;
  const company = seatCount === 1 ? "alone" : "together";
  const keys = Object.keys(options);
  const applies = (key: string): boolean => (options[key].appliesTo ?? company) === company;
  const isSet = (key: string): boolean => settings[key] !== configured[key];
  const notes: string[] = [];
  const idle = keys.find((key) => isSet(key) && !applies(key));
  const meant = keys.find((key) => !isSet(key) && options[key].appliesTo === company);
  if (idle !== undefined && meant !== undefined) {
    notes.push(
      `${idle} has no effect ${seatCount === 1 ? "alone" : "in a game for two"}; set ${meant}.`,
    );
  }
  const inherited = keys
    .filter((key) => applies(key) && !isSet(key) && settings[key] !== options[key].initial)
    .map((key) => `${key}=${settings[key]}`);
  if (inherited.length > 0) notes.push(`Playing with ${inherited.join(", ")} from config.json.`);
  return notes;
}
