/** What `inspect` finds in each kind of file. */

import { basename, extname } from "node:path";
import { sum } from "../../arena/elo.ts";
import { MANIFEST } from "../../bots/project/recipes.ts";
import { Refusal } from "../../core/refusal.ts";
import { isRecord } from "../../core/schema.ts";
import { findWord } from "../../core/settings.ts";
import { asTyped, isFileOption } from "../../engine/file_option.ts";
import type { Recording } from "../../engine/start_match.ts";
import { parseBotManifest } from "../../formats/bot_manifest.ts";
import { matchKey } from "../../formats/config.ts";
import { parseDailyTable } from "../../formats/daily.ts";
import { MAX_FILE_MB, parseDocument, refuseRepeat } from "../../formats/document.ts";
import { parseExchange } from "../../formats/exchange.ts";
import { parseOwner } from "../../formats/guest.ts";
import { kindOf } from "../../formats/header.ts";
import { parseLeague } from "../../formats/league.ts";
import { parseLog } from "../../formats/log.ts";
import { isPosition, parsePosition } from "../../formats/position.ts";
import { parseProgress } from "../../formats/progress.ts";
import { parseRanking } from "../../formats/ranking.ts";
import { parseRecords } from "../../formats/records.ts";
import { parseReplay } from "../../formats/replay.ts";
import { type LoadedGame, parseSave } from "../../formats/save.ts";
import { parseTuning } from "../../formats/tuning.ts";
import { loadedGames } from "../../games/mod.ts";
import { isExchangeFile } from "../../integrations/battleships/exchange.ts";
import { readText } from "../../platform/files.ts";
import { readConfigFile } from "../../store/config.ts";
import { MAX_OPTION_FILE_MB } from "../../store/option_files.ts";

type Facts = Record<string, unknown> & { warnings?: string[] };
type Findings = Facts & { kind: string };

/** By kind, the facts of a file that starts with our header. */
const READERS: Record<string, (document: unknown) => Facts> = {
  save: (document) => describeSave(parseSave(document)),
  replay: (document) => describeRecording("replay", parseReplay(document)),
  ranking(document): Facts {
    const { game, scores } = parseRanking(document);
    return { game, scores: scores.length, tables: [...new Set(scores.map(({ table }) => table))] };
  },
  records(document): Facts {
    const { rivalries, dailies } = parseRecords(document);
    const games = sum(rivalries.map(({ wins, losses, draws }) => wins + losses + draws));
    return { games, opponents: rivalries.length, dailyRuns: dailies.length };
  },
  daily(document): Facts {
    const { day, finishers } = parseDailyTable(document);
    return { day, finishers: finishers.length };
  },
  progress(document): Facts {
    const stars = parseProgress(document).challenges.map(({ stars }) => stars);
    return {
      tried: stars.length,
      passed: stars.filter((won) => won > 0).length,
      stars: sum(stars),
    };
  },
  league(document): Facts {
    const { conditions: { game }, played, versions } = parseLeague(document);
    return { game, games: played, versions: versions.length };
  },
  tuning(document): Facts {
    const { conditions: { game }, ranges } = parseTuning(document);
    return { game, params: ranges.map(({ name }) => name) };
  },
  guest: (document) => ({ name: parseOwner(document).name }),
  bot: (document) => ({ run: parseBotManifest(document).run }),
};

/** Checks the file at `path` as the command that opens it would, and says what it holds. */
export function examine(path: string): Findings {
  if (/^config\.jsonc?$/i.test(basename(path))) return describeConfig(path);
  const text = readText(path, MAX_FILE_MB);
  const optionFile = describeOptionFile(path, text);
  if (optionFile !== null) return optionFile;
  const logged = parseLog(text);
  if (logged !== null) return describeRecording("log", logged);
  let repeat: string | undefined;
  const document = parseDocument(text, (found) => repeat ??= found);
  const kind = kindOf(document);
  const isConfig = kind === "config" || (kind === null && looksLikeConfig(document));
  if (isConfig && !isPosition(document)) return describeConfig(path);
  if (repeat !== undefined) refuseRepeat(repeat);
  if (isPosition(document)) return describePosition(document);
  const named = kind ?? (basename(path) === MANIFEST ? "bot" : "");
  if (Object.hasOwn(READERS, named)) return { kind: named, ...READERS[named](document) };
  const exchanged = parseExchange(document);
  if (exchanged !== null) return { kind: "exchange", ...describeSave(exchanged) };
  if (findWord(basename(path), [MANIFEST]) || isRecord(document) && "run" in document) {
    throw new Refusal(`it is read only under the name ${MANIFEST}, in lower case; rename it`);
  }
  throw new Refusal("it is JSON, but not a Botcade save, replay, ranking, config or exchange file");
}

/** Describes a file that an option may name, such as a level, under that option's size limit. */
function describeOptionFile(path: string, text: string): Findings | null {
  for (const game of loadedGames()) {
    for (const [kind, option] of Object.entries(game.options.schemas)) {
      if (!isFileOption(option)) continue;
      const { extension, recognises, describe } = option.file;
      if (extname(path).toLowerCase() !== extension && !recognises(text)) continue;
      return { kind, game: game.id, ...describe(readText(path, MAX_OPTION_FILE_MB)) };
    }
  }
  return null;
}

/** Recognises a config by its sections, since one that is typed by hand may have no `format`. */
function looksLikeConfig(document: unknown): boolean {
  const sections = ["ascii", "colours", ...loadedGames().map(({ id }) => id)];
  if (isExchangeFile(document)) return false;
  return isRecord(document) && Object.keys(document).some((key) => matchKey(key, sections));
}

/** Reads the file as the arcade would, under a config's own limit. */
function describeConfig(path: string): Findings {
  const { ascii, name, games, warnings } = readConfigFile(path);
  const options = Object.fromEntries(
    loadedGames().map(({ id }) => [id, asTyped(games[id].settings)]),
  );
  return { kind: "config", ascii, name, options, warnings };
}

function describePosition(document: unknown): Findings {
  const { game, seat, state, good, bad, note } = parsePosition(document);
  const given = Object.entries({ good, bad, note }).filter(([, value]) => value !== undefined);
  return {
    kind: kindOf(document) === null && given.length === 0 ? "view" : "position",
    game: game.id,
    toMove: seat,
    steps: state.steps,
    ...Object.fromEntries(given),
  };
}

function describeRecording(kind: "replay" | "log", recording: Recording): Findings {
  const { game, seed, seats, settings, result } = recording;
  return {
    kind,
    game: game.id,
    finished: true,
    toMove: null,
    ...(kind === "log" ? {} : { seed }),
    ...result,
    players: seats.map(({ name }) => name),
    options: asTyped(settings),
  };
}

function describeSave(saved: LoadedGame): Facts {
  const { game: { id }, seats, settings, savedAt, warnings } = saved;
  const { outcome, toAct, steps, scores } = saved.restored;
  return {
    game: id,
    finished: outcome !== null,
    toMove: toAct[0] ?? null,
    ...outcome,
    steps,
    scores,
    players: seats.map(({ name }) => name),
    options: asTyped(settings),
    ...(savedAt === null ? {} : { savedAt }),
    warnings,
  };
}
