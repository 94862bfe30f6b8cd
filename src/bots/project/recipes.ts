/** How a bot in each language is built and run. A folder with a `bot.json` says so itself. */

import { basename, extname } from "node:path";
import { split } from "shlex";
import { withContext } from "../../core/refusal.ts";
import { type BotManifest, parseBotManifest } from "../../formats/bot_manifest.ts";
import { parseDocument } from "../../formats/document.ts";
import { decodeText, withPlainErrors } from "../../platform/files.ts";
import { PYTHON } from "../../platform/paths.ts";
import { HEAP_MB } from "../sandbox/protocol.ts";

export const MANIFEST = "bot.json";
/** The files that make a folder a project, in the order in which they are looked for. */
export const PROJECT_ENTRIES = [MANIFEST, "bot.py", "Bot.java", "bot.cpp"];
export const PROJECT_FILE = /\.(py|java|cpp)$/i;

/** By its path in the bot's folder, with `/` between names, each file of a project. */
export type ProjectFiles = Map<string, { bytes: Uint8Array<ArrayBuffer>; isExecutable: boolean }>;

/** How one project is built and run. Both commands run in the bot's folder. */
export interface Recipe
  extends Pick<BotManifest, "name" | "game" | "seats" | "params" | "startMs" | "observation"> {
  build: string[] | null;
  run: string[];
}

/** What is built goes under these names, which no author's file has, since hidden files are left out. */
const [CLASSES, EXECUTABLE] = [".classes", ".bot"];
/** The JVM would otherwise size its heap and its threads by the whole machine. */
const JVM_FLAGS = [`-Xmx${HEAP_MB}m`, "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const TEST_FILE = /(^|\/)(tests?\/|test_)|(_test|Test)\.\w+$/;

/** Chooses the recipe for a project. `entry` is the name of the file that makes it a bot. */
export function recipeFor(entry: string, files: ProjectFiles): Recipe {
  const named = (pattern: RegExp): string[] =>
    [...files.keys()].filter((path) =>
      path === entry || pattern.test(path) && !TEST_FILE.test(path)
    )
      .map((path) => path.startsWith("-") ? `./${path}` : path);
  const text = (): string => decodeText(files.get(entry)!.bytes);
  if (entry === MANIFEST) return withContext(entry, () => fromManifest(parseManifest(text())));
  const extension = extname(entry).toLowerCase();
  if (extension === ".py") return { build: null, run: [PYTHON, "-B", `./${entry}`] };
  if (extension === ".cpp") {
    const flags = ["-std=c++20", "-O2", "-pthread", "-o", EXECUTABLE, "-x", "c++"];
    return { build: ["g++", ...flags, ...named(/\.(cpp|cc)$/)], run: [`./${EXECUTABLE}`] };
  }
  const jars = [...files.keys()].filter((path) => path.endsWith(".jar"));
  const classPath = ["-cp", [CLASSES, ...jars].join(Deno.build.os === "windows" ? ";" : ":")];
  const compiler = ["javac", ...JVM_FLAGS.map((flag) => `-J${flag}`), "-encoding", "UTF-8"];
  return {
    build: [...compiler, ...classPath, "-d", CLASSES, ...named(/\.java$/)],
    run: ["java", ...JVM_FLAGS, "-Dfile.encoding=UTF-8", ...classPath, mainClass(entry, text())],
  };
}

export function parseManifest(text: string): BotManifest {
  return parseBotManifest(parseDocument(text));
}

function fromManifest({ build, run, ...facts }: BotManifest): Recipe {
  return { ...facts, build: build === undefined ? null : wordsOf(build), run: wordsOf(run) };
}

/** Splits a command into words. It avoids a shell if it can, so a missing program is named. */
function wordsOf(command: string | string[]): string[] {
  if (typeof command !== "string") return command;
  return /[&|;<>$*`\n]|^\w+=/.test(command)
    ? ["sh", "-c", command]
    : withPlainErrors(() => split(command));
}

/** The name of the public class in Java `source`, which javac wants its file to have too. */
export function publicClass(source: string): string | undefined {
  return /^public\s+(?:final\s+)?class\s+([\p{L}\p{N}_$]+)/mu.exec(source)?.[1];
}

/** The outermost class that has `main`, with its package. */
function mainClass(entry: string, source: string): string {
  const beforeMain = source.slice(0, source.search(/\bvoid\s+main\s*\(/));
  const classes = [...beforeMain.matchAll(/^(?:(?:public|final)\s+)*class\s+([\p{L}\p{N}_$]+)/gmu)];
  const name = classes.at(-1)?.[1] ?? basename(entry, extname(entry));
  const inPackage = /^package\s+([\w.]+)\s*;/m.exec(source)?.[1];
  return inPackage === undefined ? name : `${inPackage}.${name}`;
}
