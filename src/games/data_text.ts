/** Shows JSON data as text, for a game that draws nothing itself. */

import { isRecord } from "../core/schema.ts";
import type { Canvas } from "../tui/canvas.ts";
import { shorten, tabulate, textWidth, wrap } from "../tui/text.ts";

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

/** Draws `data` in a box, as labelled lines. */
export function drawData(canvas: Canvas, data: unknown): void {
  const { muted, info } = canvas.theme;
  const labelled = labelledLines(data);
  const widest = (column: number): number =>
    labelled.reduce((most, line) => Math.max(most, textWidth(line[column])), 0);
  const labelWidth = Math.min(widest(0), 14) + 2;
  const inside = canvas.box();
  const width = Math.min(labelWidth + widest(1), inside.width - 2);
  const lines = labelled.flatMap(([label, text]) =>
    wrap(text, Math.max(1, width - labelWidth))
      .map((part, index) => [index === 0 ? label : "", part])
  );
  const shown = inside.middle(width, Math.min(inside.height, lines.length));
  lines.slice(0, shown.height).forEach(([label, text], y) => {
    const isCut = y === shown.height - 1 && lines.length > shown.height;
    shown.text(0, y, shorten(label, labelWidth - 1), { fg: muted });
    shown.text(labelWidth, y, isCut ? "…" : text, { fg: info, bold: true });
  });
}

/** Returns each line with its label. A list of lists is a table, and objects get a line each. */
function labelledLines(data: unknown): [label: string, text: string][] {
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
