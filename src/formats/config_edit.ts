import { applyEdits, modify } from "jsonc-parser";
import { ensure, isRecord } from "../core/schema.ts";
import { matchKey, parseConfig } from "./config.ts";
import { parseDocument, withPlainSpaces } from "./document.ts";

/** The text of a config with values set in one section, around the user's comments. */
export function editConfig(
  original: string,
  section: readonly string[],
  changes: Readonly<Record<string, string>>,
): string {
  let text = withPlainSpaces(original);
  for (const [key, value] of Object.entries(changes)) {
    const keys = [...section, key];
    const document = parseDocument(text, () => {});
    parseConfig(document);
    const formattingOptions = { insertSpaces: true, tabSize: 2 };
    const edit = locate(document, keys, value);
    text = applyEdits(text, modify(text, edit.keys, edit.value, { formattingOptions }));
    // Of two equal keys the editor changes the first, and a reader takes the last.
    ensure(
      valueAt(parseDocument(text, () => {}), keys) === value,
      `${keys.join(".")} or its section is there twice; keep one`,
    );
  }
  return text;
}

/** Follows `keys` as the user spelled them, as far as there are sections to follow. */
function locate(
  section: unknown,
  keys: string[],
  value: string,
): { keys: string[]; value: unknown } {
  if (keys.length === 0 || !isRecord(section)) {
    return {
      keys: [],
      value: keys.reduceRight((inner: unknown, key) => ({ [key]: inner }), value),
    };
  }
  const [wanted, ...rest] = keys;
  const typed = spelling(section, wanted);
  const inner = locate(section[typed], rest, value);
  return { keys: [typed, ...inner.keys], value: inner.value };
}

function valueAt(document: unknown, keys: readonly string[]): unknown {
  return keys.reduce(
    (section, key) => isRecord(section) ? section[spelling(section, key)] : undefined,
    document,
  );
}

function spelling(section: Record<string, unknown>, wanted: string): string {
  return Object.keys(section).findLast((key) => matchKey(key, [wanted])) ?? wanted;
}
