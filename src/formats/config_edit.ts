/**
 * Changes one value in a config's text, and leaves the rest as it was typed. The `modify` of
 * jsonc-parser is not used, since it moves a comment to another line and reformats the neighbours.
 */

import * as jsonc from "jsonc-parser";
import { ensure } from "../core/schema.ts";
import { matchKey, parseConfig } from "./config.ts";
import { parseDocument } from "./document.ts";

/** A value to store in the config. Null brings the default back. */
type ConfigValue = string | boolean | readonly string[] | null;
export type ConfigChanges = Readonly<Record<string, ConfigValue>>;

/** How a file is laid out, for the lines that are added to it. */
interface Formatting {
  lineEnd: string;
  step: string;
}

const COMMENTS = /\/\/.*|\/\*[^]*?\*\//g;
const STRINGS_AND_COMMENTS = new RegExp(`"(?:\\\\.|[^"\\\\])*"|${COMMENTS.source}`, "g");

/** The text of a config with values set in one section. */
export function editConfig(
  text: string,
  section: readonly string[],
  changes: ConfigChanges,
): string {
  parseConfig(parseDocument(text, () => {}));
  for (const [key, value] of Object.entries(changes)) {
    text = jsonc.applyEdits(text, editsFor(text, [...section, key], value));
  }
  return text;
}

function editsFor(text: string, path: readonly string[], value: ConfigValue): jsonc.Edit[] {
  let node = jsonc.parseTree(text, [], { allowTrailingComma: true })!;
  const [first] = node.children!;
  const formatting = {
    lineEnd: /\r\n|\r|\n/.exec(text)?.[0] ?? "\n",
    step: first !== undefined && isMultiline(text, node) ? indentAt(text, first.offset) : "  ",
  };
  let rest = path;
  for (; rest.length > 0 && node.type === "object"; rest = rest.slice(1)) {
    const matches = node.children!.map(({ children }) => children!)
      .filter(([key]) => matchKey(key.value, [rest[0]]));
    if (matches.length === 0) {
      return value === null ? [] : insertion(text, node, rest, value, formatting);
    }
    const [key, inner] = matches.at(-1)!;
    ensure(
      matches.filter(([other]) => other.value === key.value).length === 1,
      `${path.join(".")} or its section is there twice; keep one`,
    );
    node = inner;
  }
  if (rest.length > 0 && value === null) return [];
  // Comments inside a list that is replaced go before the new one.
  const nextLine = formatting.lineEnd + indentAt(text, node.offset) + formatting.step;
  const comments = (sourceOf(text, node).match(STRINGS_AND_COMMENTS) ?? [])
    .filter((token) => token.startsWith("/"))
    .map((comment) => comment + (comment.startsWith("//") ? nextLine : " "));
  const content = comments.join("") + nested(rest, value, null, formatting);
  return [{ offset: node.offset, length: node.length, content }];
}

/** Adds a last property to `object`, after any comments, and like the one before it. */
function insertion(
  text: string,
  object: jsonc.Node,
  [key, ...rest]: readonly string[],
  value: ConfigValue,
  formatting: Formatting,
): jsonc.Edit[] {
  const last = object.children!.at(-1);
  const lastEnd = last === undefined ? object.offset + 1 : last.offset + last.length;
  const tail = text.slice(lastEnd, object.offset + object.length - 1);
  const hasComma = tail.replace(COMMENTS, "").includes(",");
  const multiline = isMultiline(text, object);
  const opensUp = !multiline && last === undefined && object.parent === undefined;
  const indent = last !== undefined && /[\r\n]/.test(text.slice(object.offset, last.offset))
    ? indentAt(text, last.offset)
    : indentAt(text, object.offset) + formatting.step;
  const newLine = multiline || opensUp ? formatting.lineEnd + indent : null;
  const property = `${JSON.stringify(key)}: ${nested(rest, value, newLine, formatting)}`;
  const closing = opensUp ? formatting.lineEnd : last === undefined && tail === "" ? " " : "";
  const content = (last === undefined || hasComma ? "" : ",") + tail.trimEnd() + (newLine ?? " ") +
    property + (hasComma ? "," : "") + closing;
  return [{ offset: lastEnd, length: tail.trimEnd().length, content }];
}

/** `value` inside a section for each of `keys`. With no `newLine`, it is all on one line. */
function nested(
  [key, ...rest]: readonly string[],
  value: ConfigValue,
  newLine: string | null,
  formatting: Formatting,
): string {
  if (key === undefined) {
    if (!Array.isArray(value)) return JSON.stringify(value);
    return `[${value.map((item) => JSON.stringify(item)).join(", ")}]`;
  }
  const innerLine = newLine === null ? null : newLine + formatting.step;
  const property = `${JSON.stringify(key)}: ${nested(rest, value, innerLine, formatting)}`;
  return `{${innerLine ?? " "}${property}${newLine ?? " "}}`;
}

function sourceOf(text: string, { offset, length }: jsonc.Node): string {
  return text.slice(offset, offset + length);
}

function isMultiline(text: string, node: jsonc.Node): boolean {
  return /[\r\n]/.test(sourceOf(text, node));
}

/** The indentation of the line that `offset` is in. */
function indentAt(text: string, offset: number): string {
  const start = Math.max(text.lastIndexOf("\n", offset), text.lastIndexOf("\r", offset)) + 1;
  return /^[ \t]*/.exec(text.slice(start, offset))![0];
}
