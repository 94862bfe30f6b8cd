/** What a main menu offers on single keys, beside the game's own items. */

import { dayOf } from "../../formats/dates.ts";
import { NO_RECORDS, type Records, streakOn } from "../../formats/records.ts";
import type { Game } from "../../games/game.ts";
import { FRIEND_ITEM, RECORDS_ITEM } from "../../games/menu_items.ts";
import { loadedGames } from "../../games/mod.ts";
import type { MenuItem } from "../../games/ui.ts";
import { timestamp } from "../../platform/clock.ts";
import { orElse } from "../../platform/files.ts";
import { readRecords } from "../../store/records.ts";
import { listSaves, type OpenedGame } from "../../store/saves.ts";
import { shorten } from "../../tui/text.ts";
import { playDailyRun } from "../challenges/daily_run.ts";
import { showJourney, starsEarned } from "../challenges/journey.ts";
import { resumeSeries } from "../play/series.ts";
import type { Arcade } from "../shell/arcade.ts";
import { friendItems } from "./friend_items.ts";
import { openItem } from "./menu_actions.ts";
import { changedOptions, showOptions } from "./options_menu.ts";
import { showSettings } from "./settings_page.ts";
import type { Shortcut } from "./shortcuts.ts";

/** CONTINUE looks no further back than this many files, so that the menu opens at once. */
const SAVES_TRIED = 10;
/** The room for the values of CONTINUE and OPTIONS, which keeps each row within 80 columns. */
const VALUE_WIDTHS = { title: 11, options: 32 };

/** The first row of keys: more ways to play. */
export function playShortcuts(arcade: Arcade, game: Game): Shortcut[] {
  // A damaged records file counts as empty here. The pages of RECORDS report it.
  const records = orElse(() => readRecords(arcade.dataFolder), NO_RECORDS);
  const shortcuts: Shortcut[] = [];
  const saved = latestUnfinished(arcade.dataFolder, records);
  if (saved !== null) {
    shortcuts.push({
      keys: ["c"],
      label: "CONTINUE",
      value: shorten(saved.game.ui.title, VALUE_WIDTHS.title),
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
  if (friendItems(arcade, game).length > 0) {
    shortcuts.push(shortcutTo(arcade, game, "f", FRIEND_ITEM));
  }
  return shortcuts;
}

/** The second row of keys: those that start no game. */
export function otherShortcuts(arcade: Arcade, game: Game): Shortcut[] {
  const { guest } = arcade;
  const { menu, dials, pickers } = game.ui;
  const shortcuts: Shortcut[] = [];
  if (guest !== null) {
    shortcuts.push({ keys: ["g"], label: "LOBBY", value: "", open: () => guest.showLobby() });
  }
  if (dials.length > 0 || pickers !== undefined) {
    shortcuts.push({
      keys: ["s"],
      label: "OPTIONS",
      value: shorten(changedOptions(arcade, game), VALUE_WIDTHS.options),
      open: (backdrop) => showOptions(arcade, game, backdrop),
    });
  }
  const isInMenu = menu.some((item) => "open" in item && item.open === "records");
  return [
    ...shortcuts,
    { ...shortcutTo(arcade, game, "r", RECORDS_ITEM), isHidden: isInMenu },
    { keys: ["o"], label: "SETTINGS", value: "", open: () => showSettings(arcade, game) },
  ];
}

function shortcutTo(arcade: Arcade, game: Game, key: string, item: MenuItem): Shortcut {
  return {
    keys: [key],
    label: item.label,
    value: "",
    open: async (backdrop) => void await openItem(arcade, game, item, backdrop),
  };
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
