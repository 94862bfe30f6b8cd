/** Writes the page of each recorded game of a site. */

import { join } from "node:path";
import type { ContestSummary, GameSummary } from "../../arena/summary.ts";
import { reasonOf } from "../../core/refusal.ts";
import { ensure } from "../../core/schema.ts";
import type { Recording } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";
import { writeAtomically } from "../../platform/atomic_write.ts";
import { isFile } from "../../platform/files.ts";
import { displayPath } from "../../platform/paths.ts";
import { readReplay } from "../../store/replays.ts";
import { formatReplayPage } from "../replay_page.ts";
import { amountOf } from "../wording.ts";
import { gameFile, INDEX_FILE, PLAYER_FILE, seatNames, STYLE_FILE } from "./addresses.ts";

const OPTIONS = {
  style: { href: STYLE_FILE },
  script: { href: PLAYER_FILE },
  home: `../${INDEX_FILE}`,
};

/**
 * Returns the file of each game that has a page, by the game's index. A page among `existing` is
 * kept as it is, even if its game has no replay now. A replay that cannot be read gives a warning,
 * and the other pages are written.
 */
export function writeGamePages(
  folder: string,
  summary: ContestSummary,
  existing: ReadonlySet<string>,
  warn: (message: string) => void,
): Map<number, string> {
  const files = new Map<number, string>();
  const reasons: string[] = [];
  summary.games.forEach((game, index) => {
    const { replay } = game;
    if (replay === null && existing.size === 0) return;
    const file = gameFile(summary, game);
    if (existing.has(file)) files.set(index, file);
    if (replay === null || (existing.has(file) && isFile(replay))) return;
    let recording: Recording<Game>;
    try {
      recording = recordingOf(summary, game, replay);
    } catch (error) {
      return void reasons.push(reasonOf(error));
    }
    writeAtomically(join(folder, file), formatReplayPage(recording, OPTIONS));
    files.set(index, file);
  });
  if (reasons.length > 0) {
    warn(`the report cannot read ${amountOf(reasons.length, "replay")}, such as ${reasons[0]}`);
  }
  return files;
}

/** Reads a game's replay, and gives its seats the names in the standings. */
function recordingOf(summary: ContestSummary, game: GameSummary, path: string): Recording<Game> {
  const { seed, result } = game;
  const found = readReplay(path);
  ensure(
    found.game.id === summary.game && found.seed === seed && found.result.steps === result.steps &&
      String(found.result.scores) === String(result.scores),
    `${displayPath(path)}: it now holds another game`,
  );
  const names = seatNames(summary, game);
  return { ...found, seats: found.seats.map((seat, at) => ({ ...seat, name: names[at] })) };
}
