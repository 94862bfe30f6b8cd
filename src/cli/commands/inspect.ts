import type { Command } from "@commander-js/extra-typings";
import { basename, extname } from "node:path";
import { MANIFEST } from "../../bots/project/recipes.ts";
import { Refusal, withContext } from "../../core/refusal.ts";
import { isRecord } from "../../core/schema.ts";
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
import { displayPath, userPath } from "../../platform/paths.ts";
import { readConfigFile } from "../../store/config.ts";
import { MAX_OPTION_FILE_MB } from "../../store/option_files.ts";
import { tabulate } from "../../tui/text.ts";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";
import { Output } from "../reports/output.ts";
import type { Finish } from "../status.ts";

type Findings = { kind: string; warnings: string[] } & Record<string, unknown>;

export function addInspect(parent: Command, finish: Finish): void {
  parent.command("inspect").description("check a file and say what it holds")
    .argument(
      "<FILE>",
      "a save, replay, config, ranking, records, progress, position, level or exchange file, or a Battlesnake log",
    )
    .addOption(FLAGS.json).addOption(FLAGS.gameFile).addOption(FLAGS.saves).addOption(FLAGS.ascii)
    .addHelpText("after", examples("inspect config.json", "inspect lost.json --json"))
    .action((file, flags) => finish(inspect(file, flags)));
}

function inspect(
  file: string,
  flags: { json?: boolean; ascii?: boolean },
): number {
  const output = new Output(flags.ascii);
  const path = userPath(file);
  const findings = withContext(displayPath(path), () => examine(path));
  if (flags.json) output.printJson(findings);
  else {
    const { warnings, ...facts } = findings;
    const rows = Object.entries(facts).map(([key, value]) => {
      return [key, typeof value === "string" ? value : JSON.stringify(value)];
    });
    output.print(...(tabulate(rows, "ll")).map((line) => line.trimEnd()));
    output.warn(...warnings.map((warning) => `warning: ${warning}`));
  }
  return 0;
}

function examine(path: string): Findings {
  if (/^config\.jsonc?$/i.test(basename(path))) return describeConfig(path);
  const text = readText(path, MAX_FILE_MB);
  const optionFile = describeOptionFile(path, text);
  if (optionFile !== null) return optionFile;
  const logged = parseLog(text);
  if (logged !== null) return describeRecording("log", logged);
  let repeat: string | undefined;
  const document = parseDocument(text, (found) => repeat ??= found);
  const kind = kindOf(document);
  if (isPosition(document)) return describePosition(document, repeat);
  if (kind === "config" || (kind === null && looksLikeConfig(document))) {
    return describeConfig(path);
  }
  if (repeat !== undefined) refuseRepeat(repeat);
  if (kind === "save") return { kind, ...describeGame(parseSave(document)) };
  if (kind === "replay") return describeRecording(kind, parseReplay(document));
  if (kind === "ranking") {
    const { game, scores } = parseRanking(document);
    const tables = [...new Set(scores.map(({ table }) => table))];
    return { kind, game, scores: scores.length, tables, warnings: [] };
  }
  if (kind === "records") {
    const { rivalries, dailies } = parseRecords(document);
    const games = rivalries.reduce(
      (sum, { wins, losses, draws }) => sum + wins + losses + draws,
      0,
    );
    return { kind, games, opponents: rivalries.length, dailyRuns: dailies.length, warnings: [] };
  }
  if (kind === "daily") {
    const { day, finishers } = parseDailyTable(document);
    return { kind, day, finishers: finishers.length, warnings: [] };
  }
  if (kind === "progress") {
    const { challenges } = parseProgress(document);
    const passed = challenges.filter(({ stars }) => stars > 0);
    const stars = passed.reduce((sum, entry) => sum + entry.stars, 0);
    return { kind, tried: challenges.length, passed: passed.length, stars, warnings: [] };
  }
  if (kind === "league") {
    const { conditions: { game }, played, versions } = parseLeague(document);
    return { kind, game, games: played, versions: versions.length, warnings: [] };
  }
  if (kind === "tuning") {
    const { conditions: { game }, ranges } = parseTuning(document);
    return { kind, game, params: ranges.map(({ name }) => name), warnings: [] };
  }
  if (kind === "guest") return { kind, name: parseOwner(document).name, warnings: [] };
  if (kind === "bot" || basename(path) === MANIFEST) {
    return { kind: "bot", run: parseBotManifest(document).run, warnings: [] };
  }
  const exchanged = parseExchange(document);
  if (exchanged !== null) return { kind: "exchange", ...describeGame(exchanged) };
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

function describePosition(document: unknown, repeat: string | undefined): Findings {
  if (repeat !== undefined) refuseRepeat(repeat);
  const { game, seat, state, good, bad, note } = parsePosition(document);
  const given = Object.entries({ good, bad, note }).filter(([, value]) => value !== undefined);
  return {
    kind: kindOf(document) === null && given.length === 0 ? "view" : "position",
    game: game.id,
    toMove: seat,
    steps: state.steps,
    ...Object.fromEntries(given),
    warnings: [],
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
    warnings: [],
  };
}

function describeGame(saved: LoadedGame): Omit<Findings, "kind"> & { warnings: string[] } {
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
