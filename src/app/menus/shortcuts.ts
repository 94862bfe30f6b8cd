/** What a main menu offers on single keys, beside the game's own items. */

import { dayOf } from "../../formats/dates.ts";
import { NO_RECORDS, type Records, streakOn } from "../../formats/records.ts";
import type { Game } from "../../games/game.ts";
import { loadedGames } from "../../games/mod.ts";
import { timestamp } from "../../platform/clock.ts";
import { orElse } from "../../platform/files.ts";
import { readRecords } from "../../store/records.ts";
import { listSaves, type OpenedGame } from "../../store/saves.ts";
import { clicked, type Input, keyOf } from "../../tui/input.ts";
import { playDailyRun } from "../challenges/daily_run.ts";
import { showJourney, starsEarned } from "../challenges/journey.ts";
import { resumeSeries } from "../play/series.ts";
import { showPastGames } from "../replay/past_games.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, showPage } from "../shell/dialogs.ts";
import { recordsPage } from "./records_page.ts";
import { showSettings } from "./settings_page.ts";
import type { KeyEntry } from "./title_screen.ts";

export interface Shortcut extends KeyEntry {
  /** `key` is the one that was pressed. */
  open(backdrop: Backdrop, key: string): Promise<void> | void;
}

/** CONTINUE looks no further back than this many files, so that the menu opens at once. */
const SAVES_TRIED = 10;

/** These keys count as their shifted signs, so that Shift is not needed. */
const UNSHIFTED: Record<string, string> = { "=": "+", "_": "-" };

export function menuKeyOf(input: Input): string {
  return UNSHIFTED[keyOf(input)] ?? keyOf(input);
}

/** The one of `entries` whose key `input` is, or whose `hotspot` it has hit. */
export function shortcutFor(
  input: Input,
  hotspot: string,
  entries: readonly Shortcut[],
): Shortcut | undefined {
  const key = menuKeyOf(input);
  return entries[
    clicked(input, hotspot)?.[0] ?? entries.findIndex(({ keys }) => keys.includes(key))
  ];
}

export function shortcutsFor(arcade: Arcade, game: Game): Shortcut[] {
  const { stage, dataFolder, guest } = arcade;
  // A damaged records file counts as empty here. The records page reports it.
  const records = orElse(() => readRecords(dataFolder), NO_RECORDS);
  const shortcuts: Shortcut[] = [];
  if (guest !== null) {
    shortcuts.push({ keys: ["g"], label: "LOBBY", value: "", open: () => guest.showLobby() });
  }
  const saved = latestUnfinished(dataFolder, records);
  if (saved !== null) {
    shortcuts.push({
      keys: ["c"],
      label: "CONTINUE",
      value: saved.game.ui.title,
      open: (backdrop) => resumeSeries(arcade, saved, backdrop),
    });
  }
  if (game.ui.journey !== undefined) {
    const value = starsEarned(arcade, game);
    shortcuts.push({ keys: ["j"], label: "JOURNEY", value, open: () => showJourney(arcade, game) });
  }
  if (game.ui.daily !== undefined) {
    const streak = streakOn(records, game.id, dayOf(timestamp()));
    shortcuts.push({
      keys: ["t"],
      label: "DAILY",
      value: streak > 0 ? `streak ${streak}` : "",
      open: (backdrop) => playDailyRun(arcade, game, dayOf(timestamp()), backdrop),
    });
  }
  return [
    ...shortcuts,
    {
      keys: ["r"],
      label: "RECORDS",
      value: "",
      open: () => showPage(stage, recordsPage(arcade, game)),
    },
    {
      keys: ["p"],
      label: "PAST GAMES",
      value: "",
      open: (backdrop) => showPastGames(arcade, game, backdrop),
    },
    { keys: ["o"], label: "SETTINGS", value: "", open: () => showSettings(arcade, game) },
  ];
}

/** The newest save of any game that opens, and whose run has not been played out since. */
function latestUnfinished(dataFolder: string, { endedRuns }: Records): OpenedGame | null {
  const listings = loadedGames().flatMap((game) => listSaves(dataFolder, game))
    .sort((a, b) => b.modifiedAt - a.modifiedAt);
  for (const listing of listings.slice(0, SAVES_TRIED)) {
    const saved = orElse(() => listing.saved, null);
    // An exported file, which has no date, is skipped: its game may have ended since.
    if (saved === null || saved.savedAt === null || saved.restored.outcome !== null) continue;
    const savedAt = Date.parse(saved.savedAt);
    if (endedRuns.every(({ run, date }) => run !== saved.run || Date.parse(date) < savedAt)) {
      return saved;
    }
  }
  return null;
}
