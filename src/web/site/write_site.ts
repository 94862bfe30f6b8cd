/** Writes a contest as a static site, for `--report DIR`. */

import { basename, join } from "node:path";
import type { ContestSummary } from "../../arena/summary.ts";
import { reasonOf, within } from "../../core/refusal.ts";
import { ensure } from "../../core/schema.ts";
import type { Recording } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";
import { gameById } from "../../games/mod.ts";
import { writeAtomically } from "../../platform/atomic_write.ts";
import {
  createFile,
  exists,
  isFile,
  listFiles,
  makeFolder,
  orElse,
  readText,
  removeFile,
} from "../../platform/files.ts";
import { displayPath } from "../../platform/paths.ts";
import { aboutFile } from "../../store/documents.ts";
import { readReplay } from "../../store/replays.ts";
import { GENERATOR, styleSheet } from "../page.ts";
import { playerScript } from "../player_script.ts";
import { formatReplayPage } from "../replay_page.ts";
import { amountOf } from "../wording.ts";
import { formatBotPage } from "./bot_page.ts";
import { contestOf, gameFile, PAGES, PLAYER_FILE, STYLE_FILE } from "./contest.ts";
import { formatIndexPage } from "./index_page.ts";

const INDEX = "index.html";
const LARGEST_INDEX_MB = 256;

/** Creates `folder`. Refuses it if the site would overwrite a file that no report wrote. */
export function checkSiteFolder(folder: string): void {
  const [index, pages] = [join(folder, INDEX), join(folder, PAGES)];
  const isReport = isFile(join(pages, STYLE_FILE));
  const isOurs = (): boolean => readText(index, LARGEST_INDEX_MB).includes(GENERATOR.source);
  const inTheWay = "is in the way, and no report wrote it; give another folder";
  within(displayPath(folder), () => {
    makeFolder(folder);
    ensure(isReport || !exists(pages), `its ${PAGES} ${inTheWay}`);
    ensure(!exists(index) || (isReport && orElse(isOurs, false)), `its ${INDEX} ${inTheWay}`);
  });
}

/** Replaces an earlier report in `folder`, and returns the path of the front page. */
export function writeSite(
  folder: string,
  summary: ContestSummary,
  warn: (message: string) => void,
): Promise<string> {
  checkSiteFolder(folder);
  const [game, pages] = [gameById(summary.game), join(folder, PAGES)];
  return aboutFile(folder, async () => {
    const script = summary.games.some(({ replay }) => replay !== null) && await playerScript(game);
    const style = styleSheet("player", "controls", "site", "tables", "standings");
    writeAtomically(join(pages, STYLE_FILE), style);
    listFiles(pages).filter((path) => /^(bot|game)-[\w-]*\.html$/.test(basename(path)))
      .forEach(removeFile);
    if (script) writeAtomically(join(pages, PLAYER_FILE), script);
    const contest = contestOf(summary, game, writeGamePages(pages, summary, warn));
    contest.botFiles.forEach((name, entrant) =>
      createFile(join(pages, name), formatBotPage(contest, entrant))
    );
    writeAtomically(join(folder, INDEX), formatIndexPage(contest));
    return join(folder, INDEX);
  });
}

/**
 * Writes a page for each recorded game, and returns those games' indices. If a replay cannot be
 * read, its page is skipped with a warning and the rest are written.
 */
function writeGamePages(
  pages: string,
  summary: ContestSummary,
  warn: (message: string) => void,
): Set<number> {
  const options = {
    style: { href: STYLE_FILE },
    script: { href: PLAYER_FILE },
    home: `../${INDEX}`,
  };
  const written = new Set<number>();
  const reasons: string[] = [];
  summary.games.forEach(({ replay }, index) => {
    if (replay === null) return;
    let recording: Recording<Game>;
    try {
      recording = recordingOf(summary, index, replay);
    } catch (error) {
      return void reasons.push(reasonOf(error));
    }
    createFile(join(pages, gameFile(index)), formatReplayPage(recording, options));
    written.add(index);
  });
  if (reasons.length > 0) {
    warn(`the report cannot play ${amountOf(reasons.length, "game")}, such as ${reasons[0]}`);
  }
  return written;
}

/** Reads a game's replay, and gives its seats the names in the standings. */
function recordingOf(
  { game, games, entrants }: ContestSummary,
  index: number,
  path: string,
): Recording<Game> {
  const { seed, seats, result } = games[index];
  const found = readReplay(path);
  ensure(
    found.game.id === game && found.seed === seed && found.result.steps === result.steps &&
      String(found.result.scores) === String(result.scores),
    `${displayPath(path)}: it now holds another game`,
  );
  const named = found.seats.map((seat, at) => ({ ...seat, name: entrants[seats[at]].name }));
  return { ...found, seats: named };
}
