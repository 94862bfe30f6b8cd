import { type Canvas, type Span, spansWidth } from "./canvas.ts";

/** Keys as the player reads them, and what they do now. */
export type Hint = readonly [keys: string, action: string];

const ARROWS: Record<string, string> = { up: "↑", down: "↓", left: "←", right: "→" };
const SPELLED_OUT: Record<string, string> = {
  "↑↓←→": "Arrows",
  "↑↓": "Up/Down",
  "←→": "Left/Right",
};

/** A key's name as a footer shows it. */
export function keyLabel(key: string): string {
  return ARROWS[key] ?? (key === " " ? "Space" : key[0].toUpperCase() + key.slice(1));
}

/** Four keys that move something, as a footer shows them: the arrows, or letters such as WASD. */
export function moveKeysLabel(up: string, left: string, down: string, right: string): string {
  const label = [up, left, down, right].map(keyLabel).join("");
  return label === "↑←↓→" ? "↑↓←→" : label;
}

function spelledOut(keys: string): string {
  return keys.replace(/[↑↓←→]+/, (arrows) => SPELLED_OUT[arrows] ?? arrows);
}

/** Names the keys that work now on the last row. Where they do not all fit, the first ones go. */
export function drawFooter(canvas: Canvas, hints: readonly Hint[]): void {
  const { theme } = canvas;
  const row = canvas.part(0, canvas.height - 1, canvas.width, 1);
  row.fill(" ", { bg: theme.panel });
  const entries = hints.map(([keys, action]): Span[] => [
    [canvas.look.ascii ? spelledOut(keys) : keys, { fg: theme.accent, bold: true }],
    [` ${action}`, { fg: theme.muted }],
  ]);
  const lineWith = (gap: string): Span[] => entries.flatMap((entry) => [gap, ...entry]).slice(1);
  while (entries.length > 1 && spansWidth(lineWith("  ")) > row.width) entries.shift();
  row.centre(0, ...lineWith(spansWidth(lineWith("   ")) <= row.width ? "   " : "  "));
}
