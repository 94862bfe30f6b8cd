/** Writes a contest or a league as a static site. */

import { join } from "node:path";
import type { ContestSummary } from "../../arena/summary.ts";
import { withContext } from "../../core/refusal.ts";
import { ensure } from "../../core/schema.ts";
import { gameById } from "../../games/mod.ts";
import { writeAtomically } from "../../platform/atomic_write.ts";
import {
  entriesOf,
  exists,
  isFile,
  makeFolder,
  orElse,
  readText,
  removeFile,
} from "../../platform/files.ts";
import { displayPath } from "../../platform/paths.ts";
import { aboutFile } from "../../store/documents.ts";
import { GENERATOR, styleSheet } from "../page.ts";
import { playerScript, updaterScript } from "../scripts.ts";
import { formatStamps, STAMPS_FILE } from "../stamps.ts";
import {
  botFile,
  INDEX_FILE,
  PAGE_FILE,
  PAGES,
  PLAYER_FILE,
  STYLE_FILE,
  UPDATER_FILE,
} from "./addresses.ts";
import { botPage } from "./bot_page.ts";
import { contestOf } from "./contest.ts";
import { writeGamePages } from "./game_pages.ts";
import { indexPage } from "./index_page.ts";
import type { SitePage } from "./site_page.ts";

const LARGEST_FILE_MB = 256;

/** Creates `folder`. Refuses it if the site would overwrite a file that no report wrote. */
export function checkSiteFolder(folder: string): void {
  const [index, pages] = [join(folder, INDEX_FILE), join(folder, PAGES)];
  const isReport = isFile(join(pages, STYLE_FILE));
  const isOurs = (): boolean => textOf(index).includes(GENERATOR.source);
  const inTheWay = "is in the way, and no report wrote it; give another folder";
  withContext(displayPath(folder), () => {
    makeFolder(folder);
    ensure(isReport || !exists(pages), `its ${PAGES} ${inTheWay}`);
    ensure(!exists(index) || (isReport && isOurs()), `its ${INDEX_FILE} ${inTheWay}`);
  });
}

/**
 * Replaces an earlier report in `folder`, and returns the path of the front page. The site may be
 * read meanwhile: each file is replaced whole, a page is written before any link to it, and it is
 * removed after the last. Files that have not changed are left alone.
 */
export function writeSite(
  folder: string,
  summary: ContestSummary,
  warn: (message: string) => void,
): Promise<string> {
  checkSiteFolder(folder);
  const [pages, index] = [join(folder, PAGES), join(folder, INDEX_FILE)];
  return aboutFile(folder, async () => {
    const style = styleSheet("player", "controls", "site", "tables", "standings");
    writeIfChanged(join(pages, STYLE_FILE), style);
    const earlier = entriesOf(pages).map(({ name }) => name).filter((name) => PAGE_FILE.test(name));
    const contest = contestOf(summary, await updateGamePages(pages, summary, earlier, warn));
    if (summary.league !== undefined) {
      writeIfChanged(join(pages, UPDATER_FILE), await updaterScript());
    }
    const stamps: Record<string, string> = {};
    const write = (place: string, file: string, { html, stamp }: SitePage): void => {
      writeIfChanged(join(place, file), html);
      stamps[file] = stamp;
    };
    contest.entrants.forEach(({ slug }, at) => write(pages, botFile(slug), botPage(contest, at)));
    write(folder, INDEX_FILE, indexPage(contest));
    if (summary.league !== undefined) {
      writeIfChanged(join(pages, STAMPS_FILE), formatStamps(stamps));
    }
    const current = new Set([...Object.keys(stamps), ...contest.gameFiles.values()]);
    for (const name of earlier) {
      if (!current.has(name) && exists(join(pages, name))) removeFile(join(pages, name));
    }
    return index;
  });
}

/** Writes the player and the games' pages. A page from another player is written again. */
async function updateGamePages(
  pages: string,
  summary: ContestSummary,
  earlier: readonly string[],
  warn: (message: string) => void,
): Promise<Map<number, string>> {
  const needsPlayer = summary.games.some(({ replay }) => replay !== null) ||
    earlier.some((name) => name.startsWith("game-"));
  if (!needsPlayer) return new Map();
  const [path, script] = [join(pages, PLAYER_FILE), await playerScript(gameById(summary.game))];
  const usable = new Set(textOf(path) === script ? earlier : []);
  const gameFiles = writeGamePages(pages, summary, usable, warn);
  // The player is written last, so that a run which is killed before then starts over.
  writeIfChanged(path, script);
  return gameFiles;
}

function writeIfChanged(path: string, text: string): void {
  if (textOf(path) !== text) writeAtomically(path, text);
}

/** A file that cannot be read counts as empty. */
function textOf(path: string): string {
  return orElse(() => readText(path, LARGEST_FILE_MB), "");
}
