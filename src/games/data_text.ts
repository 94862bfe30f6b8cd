/** JSON data in words, for a game that draws nothing itself. */

import { isRecord } from "../core/schema.ts";
import { tabulate } from "../tui/text.ts";

/** `value` on one line, without JSON's quotes and outer brackets. */
export function inlineText(value: unknown): string {
  const nested = (inner: unknown): string =>
    typeof inner === "object" && inner !== null ? `(${inlineText(inner)})` : inlineText(inner);
  if (Array.isArray(value)) return value.map(nested).join(" ") || "none";
  if (isRecord(value)) {
    return Object.entries(value).map(([key, inner]) => `${key} ${nested(inner)}`).join(", ");
  }
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value ?? "·");
}

/** A label and a text for each line. A list of lists becomes a table, and objects a line each. */
export function labelledLines(data: unknown): [label: string, text: string][] {
  return Object.entries(isRecord(data) ? data : { state: data }).flatMap(([key, value]) => {
    const label = key.replace(/(?<=[a-z])[A-Z]/g, " $&").toUpperCase();
    return linesOf(value).map((text, index): [string, string] => [index === 0 ? label : "", text]);
  });
}

function linesOf(value: unknown): string[] {
  if (!Array.isArray(value) || value.length === 0) return inlineText(value).split("\n");
  if (value.every(Array.isArray)) {
    const columns = Math.max(...value.map((row) => row.length));
    return tabulate(value.map((row) => row.map(inlineText)), "r".repeat(columns));
  }
  return value.some(isRecord) ? value.map(inlineText) : [inlineText(value)];
}
