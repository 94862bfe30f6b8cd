import { type Canvas, type Span, spansWidth } from "./canvas.ts";
import { joinSpans, lastThatFit } from "./spans.ts";

/** Keys as the player reads them, and what they do now. */
export type Hint = readonly [keys: string, action: string];

const ARROWS: Record<string, string> = { up: "↑", down: "↓", left: "←", right: "→" };
const SPELLED_OUT: Record<string, string> = {
  "↑↓←→": "Arrows",
  "↑↓": "Up/Down",
  "←→": "Left/Right",
};
const USUAL_ORDER: Record<string, string> = { "↑←↓→": "↑↓←→", "KHJL": "HJKL" };
const NO_KEY = "·";

/** The hotspot of the hint for Esc. A click on it counts as that key, so a mouse can go back too. */
export const ESCAPE_HOTSPOT = "footer escape";

/** Returns a key's name as a footer shows it. */
export function keyLabel(key: string): string {
  return ARROWS[key] ?? (key === " " ? "Space" : key[0].toUpperCase() + key.slice(1));
}

/** Returns an action's keys as a footer shows them, such as `Enter/F`. */
export function keysLabel(keys: readonly string[]): string {
  return keys.map(keyLabel).join("/") || NO_KEY;
}

/** Returns the keys for up, left, down and right in sets of four, such as `↑↓←→/WASD`. */
export function moveKeysLabel(...moves: (readonly string[])[]): string {
  const sets = Math.max(1, Math.min(...moves.map((keys) => keys.length)));
  return Array.from({ length: sets }, (_, set) => {
    const label = moves.map((keys) => keysLabel(keys.slice(set, set + 1))).join("");
    return USUAL_ORDER[label] ?? label;
  }).join("/");
}

function spelledOut(keys: string): string {
  return keys.replace(/[↑↓←→]+/, (arrows) => SPELLED_OUT[arrows] ?? arrows);
}

/** Draws `hints` on the last row. If they do not all fit, the first ones are left out. */
export function drawFooter(canvas: Canvas, hints: readonly Hint[]): void {
  const { theme } = canvas;
  const row = canvas.part(0, canvas.height - 1, canvas.width, 1);
  row.fill(" ", { bg: theme.panel });
  const entries = hints.map(([keys, action]): Span[] => [
    [canvas.look.ascii ? spelledOut(keys) : keys, { fg: theme.accent, bold: true }],
    [` ${action}`, { fg: theme.muted }],
  ]);
  const shown = lastThatFit(entries, "  ", row.width);
  const gap = spansWidth(joinSpans(shown, "   ")) <= row.width ? "   " : "  ";
  let x = Math.max(0, row.width - spansWidth(joinSpans(shown, gap))) >> 1;
  for (const [index, entry] of shown.entries()) {
    const [keys] = hints[hints.length - shown.length + index];
    if (keys === "Esc") row.part(x, 0, spansWidth(entry), 1).hotspot(ESCAPE_HOTSPOT);
    x = row.spans(x, 0, entry) + gap.length;
  }
}
