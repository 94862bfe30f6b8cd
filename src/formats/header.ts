/** Reads and writes the `format` and `version` that each file of ours starts with. */

import type { GenericSchema, InferOutput } from "valibot";
import { Refusal } from "../core/refusal.ts";
import { ensure, isRecord, parse } from "../core/schema.ts";
import { quote } from "../core/wording.ts";
import { formatDocument, MAX_FILE_MB } from "./document.ts";

/** The newest version of each format. Add a migration and a frozen fixture with every new one. */
export const VERSIONS = {
  save: 3,
  ranking: 1,
  replay: 3,
  config: 1,
  records: 1,
  results: 1,
  bot: 1,
  league: 1,
  tuning: 1,
  guest: 1,
  progress: 1,
  daily: 1,
  position: 1,
} as const;
type Kind = keyof typeof VERSIONS;

/** The command that opens each format, where that is not `inspect`. */
const OPENERS: Partial<Record<Kind, string>> = {
  save: "play --load",
  replay: "replay",
  results: "report",
  bot: "bot check",
  league: "league",
  tuning: "tune --results",
  position: "bot ask",
};
const PREFIX = "botcade-";

/** The first two fields of a file of ours, which is always written in the newest version. */
export function header(kind: Kind): { format: string; version: number } {
  return { format: PREFIX + kind, version: VERSIONS[kind] };
}

/** Formats a file of ours. One that would be too large to be read back is refused. */
export function formatFile(kind: Kind, fields: object): string {
  const text = formatDocument({ ...header(kind), ...fields });
  // A UTF-16 unit takes three bytes at most, so a short text need not be encoded.
  const limit = MAX_FILE_MB * 2 ** 20;
  const fits = text.length * 3 <= limit || new TextEncoder().encode(text).length <= limit;
  ensure(fits, `the file would be larger than the limit of ${MAX_FILE_MB} MB`);
  return text;
}

/** Checks the header of a file of ours, and then its other fields against `schema`. */
export function parseFile<Schema extends GenericSchema>(
  kind: Kind,
  schema: Schema,
  document: unknown,
): InferOutput<Schema> {
  checkHeader(document, kind);
  return parse(schema, document);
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
    const opener = OPENERS[found] ?? "inspect";
    throw new Refusal(`it is a ${found} file, not a ${kind} file; open it with ${opener}`);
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
