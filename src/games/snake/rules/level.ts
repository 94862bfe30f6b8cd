/** Turns the setting `level` into the board that it stands for. */

import { Refusal, withContext } from "../../../core/refusal.ts";
import { findWord, suggestWord } from "../../../core/settings.ts";
import { counted, quote } from "../../../core/wording.ts";
import { fileIn, type FileOption } from "../../../engine/file_option.ts";
import { fingerprint } from "../../../engine/json_data.ts";
import { BUNDLED_LEVELS } from "../levels/mod.ts";
import { stepsFrom } from "./distances.ts";
import { FLOOR_CHARACTER, gridOf, placeAt, WALL_CHARACTER } from "./grid.ts";
import { type LevelFile, looksLikeLevel, parseLevel } from "./level_format.ts";

export const NO_LEVEL = "none";
/** The bundled levels, from gentle to cruel. */
export const LEVEL_NAMES: readonly string[] = Object.keys(BUNDLED_LEVELS);

const NAME_LENGTH = 24;
const FINGERPRINT_LENGTH = 6;
const LEVELS_KEPT = 64;

export interface Level extends LevelFile {
  /** The name for error messages: a bundled level's name, or a file's path as it was typed. */
  source: string;
  /** The name in rankings. For a file it ends in a fingerprint of the walls and starts. */
  id: string;
}

export const levelOption: FileOption<Level | null> = {
  about: `${NO_LEVEL}, a file, or one of ours, from ${LEVEL_NAMES[0]} to ${LEVEL_NAMES.at(-1)}`,
  initial: NO_LEVEL,
  read: (_name, setting) => levelIn(setting),
  file: {
    builtIn: [NO_LEVEL, ...LEVEL_NAMES],
    folder: "levels",
    extension: ".nsnake",
    overrides: ["size", "dualSize"],
    recognises: looksLikeLevel,
    describe: describeLevel,
  },
};

/** A cache of levels by setting, since every copy of a game parses its settings again. */
const knownLevels = new Map<string, Level | null>();

/** Returns the level for `none`, a bundled level's name, a `fileSetting`, or a level's text. */
export function levelIn(setting: string): Level | null {
  if (knownLevels.size > LEVELS_KEPT) knownLevels.clear();
  if (!knownLevels.has(setting)) knownLevels.set(setting, readLevel(setting));
  return knownLevels.get(setting)!;
}

function readLevel(setting: string): Level | null {
  if (/[\r\n]/.test(setting)) {
    const { typed, text } = fileIn(setting) ?? { typed: "level", text: setting };
    const file = withContext(typed, () => parseLevel(text));
    const stem = typed.split(/[\\/]/).at(-1)!.replace(/\.nsnake$/i, "");
    const name = [...(file.name || stem)].slice(0, NAME_LENGTH).join("").trim();
    return { ...file, name, source: typed, id: `${name} #${fingerprintOf(file)}` };
  }
  const { builtIn } = levelOption.file;
  const source = findWord(setting, builtIn);
  if (source === NO_LEVEL) return null;
  if (source === undefined) {
    const hint = /[\\/.]/.test(setting)
      ? "no file is read here, so give the file's text"
      : suggestWord(setting, builtIn);
    throw new Refusal(`there is no level called ${quote(setting)}; ${hint}`);
  }
  const file = parseLevel(BUNDLED_LEVELS[source]);
  return { ...file, source, id: file.name };
}

function fingerprintOf({ rows, starts }: LevelFile): string {
  return fingerprint([rows, starts.map(({ x, y }) => [x, y])]).slice(0, FINGERPRINT_LENGTH);
}

/** Returns the level's rows, with walls in place of the floor that its first start cannot reach. */
export function reachableRows(
  { width, height, rows, starts }: LevelFile,
  wraps: boolean,
): string[] {
  const grid = gridOf({ width, height, walls: rows, wraps });
  const steps = stepsFrom({ grid, cells: grid.ground }, [placeAt(grid, starts[0])]);
  const characterAt = (x: number, y: number): string =>
    steps[placeAt(grid, { x, y })] < steps.length ? FLOOR_CHARACTER : WALL_CHARACTER;
  return rows.map((row, y) => Array.from(row, (_, x) => characterAt(x, y)).join(""));
}

/** Returns why `seats` snakes cannot start on the level's `reachableRows`, or null if they can. */
export function whyUnplayable(
  { starts, startLine, endLine }: LevelFile,
  rows: readonly string[],
  seats: number,
): string | null {
  if (starts.length < seats) {
    return `line ${startLine}: the rows up to line ${endLine} have ` +
      `${counted(starts.length, "start")} (@), too few for ${seats} snakes`;
  }
  const cutOff = starts.slice(0, seats).find(({ x, y }) => rows[y][x] === WALL_CHARACTER);
  if (cutOff !== undefined) return `line ${cutOff.line}: this start is walled off from the first`;
  if (floorOf(rows) > seats) return null;
  return `line ${starts[0].line}: this start has no floor round it for an apple`;
}

function floorOf(rows: readonly string[]): number {
  return rows.join("").replaceAll(WALL_CHARACTER, "").length;
}

function describeLevel(text: string): { warnings: string[] } & Record<string, unknown> {
  const file = parseLevel(text);
  const { name, author, date, comment, width, height, starts } = file;
  const [walled, wrapped] = [false, true].map((wraps) => reachableRows(file, wraps));
  const problem = whyUnplayable(file, wrapped, 1);
  if (problem !== null) throw new Refusal(problem);
  const floor = floorOf(walled);
  const warnings = [
    whyUnplayable(file, wrapped, starts.length) ??
      whyUnplayable(file, walled, starts.length)?.concat(", unless edges=wrap") ?? [],
    starts.filter(({ x, y }) => walled[y][x + 1] !== FLOOR_CHARACTER).slice(0, 1)
      .map(({ line }) => `line ${line}: a start heads right, straight into a wall`),
  ].flat();
  const fields = Object.entries({ name, author, date, comment }).filter(([, value]) =>
    value !== ""
  );
  return {
    ...Object.fromEntries(fields),
    width,
    height,
    starts: starts.length,
    floor,
    walls: width * height - floor,
    fingerprint: fingerprintOf(file),
    warnings,
  };
}
