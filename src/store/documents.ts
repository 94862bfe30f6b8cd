import { hidesKeys, MAX_DEPTH, parseMessage, tooDeep } from "../core/json.ts";
import { Refusal } from "../core/refusal.ts";
import { ensure, isRecord } from "../core/schema.ts";
import { quote } from "../core/wording.ts";
import { readText } from "../platform/files.ts";
import { displayPath } from "../platform/paths.ts";

export const MAX_FILE_MB = 32;

/** The newest version of each format. Add a migration and a frozen fixture with every new one. */
export const VERSIONS = { save: 1, ranking: 1, replay: 1, config: 1 } as const;
export type Kind = keyof typeof VERSIONS;

const OPENERS = { save: "play --load", ranking: "inspect", replay: "replay", config: "inspect" };
const PREFIX = "botcade-";

/** The first two fields of a file of ours. */
export function header(kind: Kind): { format: string; version: number } {
  return { format: PREFIX + kind, version: VERSIONS[kind] };
}

/** What the file says that it is; null if it is none of ours, or a config that does not say. */
export function kindOf(document: unknown): Kind | null {
  const format = isRecord(document) ? document.format : null;
  return Object.keys(VERSIONS).find((kind): kind is Kind => PREFIX + kind === format) ?? null;
}

/** Refuses `document` unless it is of `kind`, in a version that we can read. */
export function checkHeader(document: unknown, kind: Kind): void {
  const found = kindOf(document);
  if (found === null) throw new Refusal(`it is not a Botcade ${kind} file`);
  if (found !== kind) {
    throw new Refusal(`it is a ${found} file, not a ${kind} file; open it with ${OPENERS[found]}`);
  }
  checkVersion((document as { version?: unknown }).version, kind);
}

export function checkVersion(version: unknown, kind: Kind): void {
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    throw new Refusal(`version: found ${quote(version)}, expected a whole number from 1`);
  }
  if (version <= VERSIONS[kind]) return;
  throw new Refusal(
    `it is from a newer Botcade (${kind} version ${version}; this one reads up to ` +
      `${VERSIONS[kind]}), so upgrade to open it`,
  );
}

/** Runs `work`, and names the file in any refusal. */
export function aboutFile<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  return rewording(work, (cause) => `${displayPath(path)}: ${cause}`);
}

/** As `aboutFile` with the cause first, for a message that may be cut to one line. */
export function inFolder<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  return rewording(work, (cause) => `${cause} (${displayPath(path)})`);
}

async function rewording<T>(
  work: () => T | Promise<T>,
  reword: (cause: string) => string,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) error.message = reword(error.message);
    throw error;
  }
}

export async function readDocument(path: string): Promise<unknown> {
  return await parseDocument(readText(path, MAX_FILE_MB));
}

/** Refuses a file of ours that could not be read back. */
export function checkSize(text: string): void {
  // A UTF-16 unit takes three bytes at most, so a short text need not be encoded.
  const limit = MAX_FILE_MB * 2 ** 20;
  const fits = text.length * 3 <= limit || new TextEncoder().encode(text).length <= limit;
  ensure(fits, `the file would be larger than the limit of ${MAX_FILE_MB} MB`);
}

export function refuseRepeat(problem: string): never {
  throw new Refusal(`${problem}; keep one`);
}

/**
 * Reads JSON as people type it, with comments and trailing commas. `onRepeat` is told of each key
 * that is there twice; if it lets that pass, the last value counts.
 */
export async function parseDocument(
  text: string,
  onRepeat: (problem: string) => void = refuseRepeat,
): Promise<unknown> {
  try {
    const value = parseMessage(text);
    if (!hidesKeys(text, value)) return value;
  } catch {
    // The lenient parser is slow to load, and what we write ourselves never needs it.
  }
  if (text.trim() === "") throw new Refusal("the file is empty");
  text = await withPlainSpaces(text);
  const jsonc = await import("jsonc-parser");
  const options = { allowTrailingComma: true };
  /** For each open bracket, the line of each key in it. */
  const open: Map<string, number>[] = [];
  // Not told by `open`: the parser closes what is open before it reports a missing bracket.
  let opened = false;
  const enter = (): void => {
    opened = true;
    if (open.push(new Map()) > MAX_DEPTH) throw tooDeep();
  };
  const leave = (): void => void open.pop();
  jsonc.visit(text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty(key, _offset, _length, line, _column, parents): void {
      const first = open.at(-1)!.get(key);
      open.at(-1)!.set(key, line);
      if (first === undefined) return;
      const lines = first === line ? `line ${line + 1}` : `lines ${first + 1} and ${line + 1}`;
      onRepeat(`${quote([...parents(), key].join("."))} is there twice, on ${lines}`);
    },
    onError(code, offset, length, line, column): void {
      const place = `line ${line + 1}, column ${column + 1}`;
      const problem = jsonc.printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase();
      const atEnd = offset + length >= text.trimEnd().length;
      const closed = problem === "end of file expected" || /[\]}]\s*$/.test(text.slice(offset));
      if (opened && atEnd && !closed) throw new Refusal(`the file is cut off at ${place}`);
      const found = quote(text.slice(offset, offset + Math.max(1, length)));
      throw new Refusal(`it is not valid JSON: ${problem} at ${place}, found ${found}`);
    },
  }, options);
  return jsonc.getNodeValue(jsonc.parseTree(text, [], options)!);
}

/** Text that is copied from a web page has no-break spaces, which JSON allows only in quotes. */
export async function withPlainSpaces(text: string): Promise<string> {
  if (!text.includes("\u00a0")) return text;
  const scanner = (await import("jsonc-parser")).createScanner(text);
  let plain = "";
  while (plain.length < text.length) {
    scanner.scan();
    const token = text.slice(plain.length, scanner.getPosition());
    plain += token.startsWith('"') ? token : token.replaceAll("\u00a0", " ");
  }
  return plain;
}

/** JSON that people can read: indented, but with each list of plain values on one line. */
export function formatDocument(document: unknown): string {
  return `${format(document, "")}\n`;
}

function format(value: unknown, indent: string): string {
  const isFlat = (inner: unknown): boolean => typeof inner !== "object" || inner === null;
  if (isFlat(value) || (indent !== "" && Object.values(value as object).every(isFlat))) {
    return JSON.stringify(value);
  }
  const inner = `${indent}  `;
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const lines = Object.entries(value as object).filter(([, field]) => field !== undefined).map((
    [key, field],
  ) => inner + (Array.isArray(value) ? "" : `${JSON.stringify(key)}: `) + format(field, inner));
  return `${open}\n${lines.join(",\n")}\n${indent}${close}`;
}
