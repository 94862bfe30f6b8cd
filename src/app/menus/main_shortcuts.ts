/** What a main menu offers on single keys, beside the game's own items. */

import { dayOf } from "../../formats/dates.ts";
import { type Records, streakOn } from "../../formats/records.ts";
import type { Game } from "../../games/game.ts";
import { FRIEND_ITEM, RECORDS_ITEM } from "../../games/menu_items.ts";
import { loadedGames } from "../../games/mod.ts";
import type { MenuItem } from "../../games/ui.ts";
import { timestamp } from "../../platform/clock.ts";
import { orElse } from "../../platform/files.ts";
import { recordsOrNone } from "../../store/records.ts";
import { listSaves, type OpenedGame } from "../../store/saves.ts";
import { shorten } from "../../tui/text.ts";
import { starsEarned } from "../challenges/journey_stops.ts";
import type { Arcade } from "../shell/arcade.ts";
import { changedOptions } from "./dials.ts";
import { type ArcadeItem, friendItems } from "./friend_items.ts";
import type { KeyEntry } from "./shortcuts.ts";

/** CONTINUE looks no further back than this many files, so that the menu opens at once. */
const SAVES_TRIED = 10;
/** The room for the values of CONTINUE and OPTIONS, which keeps each row within 80 columns. */
const VALUE_WIDTHS = { title: 11, options: 32 };

/** What a key of a main menu can stand for. `openItem` does it. */
export type MainItem =
  | MenuItem
  | Pick<ArcadeItem, "run">
  | { resume: OpenedGame }
  | { show: "journey" | "daily" | "options" | "settings" };

interface MainShortcut extends KeyEntry {
  item: MainItem;
}

/** The first row of keys: more ways to play. */
export function playShortcuts(arcade: Arcade, game: Game): MainShortcut[] {
  const records = recordsOrNone(arcade.dataFolder);
  const shortcuts: MainShortcut[] = [];
  const saved = latestUnfinished(arcade.dataFolder, records);
  if (saved !== null) {
    shortcuts.push({
      keys: ["c"],
      label: "CONTINUE",
      value: shorten(saved.game.ui.title, VALUE_WIDTHS.title),
      item: { resume: saved },
    });
  }
  if (game.ui.journey !== undefined) {
    const value = starsEarned(arcade, game);
    shortcuts.push({ keys: ["j"], label: "JOURNEY", value, item: { show: "journey" } });
  }
  if (game.ui.daily !== undefined) {
    const streak = streakOn(records, game.id, dayOf(timestamp()));
    shortcuts.push({
      keys: ["t"],
      label: "DAILY",
      value: streak > 0 ? `streak ${streak}` : "",
      item: { show: "daily" },
    });
  }
  if (friendItems(arcade, game).length > 0) {
    shortcuts.push(shortcutTo("f", FRIEND_ITEM));
  }
  return shortcuts;
}

/** The second row of keys: those that start no game. */
export function otherShortcuts(arcade: Arcade, game: Game): MainShortcut[] {
  const { guest } = arcade;
  const { menu, dials, pickers } = game.ui;
  const shortcuts: MainShortcut[] = [];
  if (guest !== null) {
    shortcuts.push({
      keys: ["g"],
      label: "LOBBY",
      value: "",
      item: { run: () => guest.showLobby() },
    });
  }
  if (dials.length > 0 || pickers !== undefined) {
    shortcuts.push({
      keys: ["s"],
      label: "OPTIONS",
      value: shorten(changedOptions(arcade, game), VALUE_WIDTHS.options),
      item: { show: "options" },
    });
  }
  const isInMenu = menu.some((item) => "open" in item && item.open === "records");
  return [
    ...shortcuts,
    { ...shortcutTo("r", RECORDS_ITEM), isHidden: isInMenu },
    { keys: ["o"], label: "SETTINGS", value: "", item: { show: "settings" } },
  ];
}

function shortcutTo(key: string, item: MenuItem): MainShortcut {
  return { keys: [key], label: item.label, value: "", item };
}

/** The newest save of any game that opens, and whose run has not been played out since. */
function latestUnfinished(dataFolder: string, { endedRuns }: Records): OpenedGame | null {
  const saveFiles = loadedGames().flatMap((game) => listSaves(dataFolder, game))
    .sort((a, b) => b.modifiedAt - a.modifiedAt);
  for (const saveFile of saveFiles.slice(0, SAVES_TRIED)) {
    const saved = orElse(() => saveFile.saved, null);
    // An exported file is skipped. It has no date, so its game may have ended since.
    if (saved === null || saved.savedAt === null || saved.restored.outcome !== null) continue;
    const savedAt = Date.parse(saved.savedAt);
    if (endedRuns.every(({ run, date }) => run !== saved.run || Date.parse(date) < savedAt)) {
      return saved;
    }
  }
  return null;
}
