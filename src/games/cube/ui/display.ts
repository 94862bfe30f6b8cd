/** Draws the cube's back face. Captions go on its border, where they cover no tile. */

import { clockText } from "../../../core/wording.ts";
import type { Canvas, Span } from "../../../tui/canvas.ts";
import type { Colour } from "../../../tui/colour.ts";
import { keysLabel } from "../../../tui/footer.ts";
import type { Theme } from "../../../tui/look.ts";
import { BONUS } from "../rules/phases.ts";
import { HIT_POINTS } from "../rules/state.ts";
import { matchingPresses, opposite, tileAt } from "../rules/tiles.ts";
import { heatColour, isSpeedingUp, speedOf } from "./pace.ts";
import { alarmColour, beatsBest, isPointedOut, keysFor, recordEvent, type Scene } from "./scene.ts";

const WIDEST_BAR = 24;

export function drawDisplay(back: Canvas, scene: Scene): void {
  const { theme } = back;
  const heat = heatColour(theme, scene.view);
  const [news, fg] = newsOf(theme, scene) ?? [null, heat];
  const inside = back.box("", { fg });
  back.centre(0, ...bestLine(theme, scene));
  back.centre(
    back.height - 1,
    news === null
      ? [` SPEED ×${speedOf(scene.view).toFixed(1)} `, { fg }]
      : [` ${news} `, { fg, bold: true, reverse: true }],
  );
  drawLines(inside, scene);
}

/** Returns the most important recent event as a caption, with its colour. */
function newsOf(theme: Theme, scene: Scene): [string, Colour] | null {
  const { events, view, appearance } = scene;
  if (events.some(({ type }) => type === "missed")) return ["MISSED", theme.danger];
  if (recordEvent(scene) !== undefined) return ["RECORD BROKEN", theme.warning];
  const press = events.findLast(({ type }) => type !== "toggled");
  if (press?.type === "slipped") return ["WRONG TILE", appearance.colours.undo];
  if (press?.type === "matched" && press.points > BONUS) return [`BONUS +${BONUS}`, theme.accent];
  return isSpeedingUp(view) ? ["►► FASTER ►►", heatColour(theme, view)] : null;
}

function bestLine({ muted, warning }: Theme, scene: Scene): Span[] {
  if (scene.best === null) return [];
  const title = scene.hints === "on" ? "HINTED BEST" : "BEST";
  return beatsBest(scene)
    ? [[` NEW ${title} `, { fg: warning, bold: true }]]
    : [[` ${title} `, { fg: muted }], [`${scene.best} `, { bold: true }]];
}

function drawLines(inside: Canvas, scene: Scene): void {
  const { view, events, appearance: { keys, glyphs } } = scene;
  const { muted, danger, accent, warning, text } = inside.theme;
  const health = Array.from(
    { length: HIT_POINTS },
    (_, point): Span =>
      point < view.hitPoints
        ? [`${glyphs.hitPoint} `, { fg: danger, bold: true }]
        : [`${glyphs.lostPoint} `, { fg: muted }],
  );
  const hint = (key: string, action: string): Span[] => [
    [key, { fg: accent }],
    [` ${action}`, { fg: muted }],
  ];
  const gained = events.flatMap((event) => event.type === "matched" ? event.points : [])
    .findLast((points) => points > 0);
  const lines: Span[][] = [
    [["HP ", { fg: muted }], ...health, [`  ${clockText(view.elapsedMs / 1000)}`, { fg: muted }]],
    [
      ["SCORE ", { fg: muted }],
      [`${view.score}`, { fg: beatsBest(scene) ? warning : text, bold: true }],
      [gained === undefined ? "" : ` +${gained}`, { fg: accent, bold: true }],
    ],
    urgentLine(inside, scene),
    ...(scene.showsKeys ? [hint("Esc", "pause"), hint(keysLabel(keys.restart), "restart")] : []),
  ];
  const gap = inside.height >= 2 * lines.length ? 2 : 1;
  const area = inside.middle(inside.width, gap * (lines.length - 1) + 1);
  lines.forEach((spans, row) => area.centre(row * gap, ...spans));
}

/** Returns a bar of the time left for the most urgent pair, after its keys or else a lock. */
function urgentLine({ width, theme }: Canvas, scene: Scene): Span[] {
  const [press] = matchingPresses(scene.view);
  if (press === undefined) return [];
  const twin = opposite(press);
  const isNearer = twin.wall === scene.chosen && isPointedOut(scene, twin);
  const place = isNearer || !isPointedOut(scene, press) ? twin : press;
  const { msLeft, msAllowed, locked } = tileAt(scene.view, place);
  const name = locked ? scene.appearance.glyphs.lock : keysFor(scene, place);
  const length = Math.min(WIDEST_BAR, width - 7);
  const full = Math.ceil(length * msLeft! / msAllowed!);
  const fg = alarmColour(scene, place);
  return [
    [` ${name} `, { fg, bold: true, reverse: true }],
    [` ${"█".repeat(full)}`, { fg }],
    ["·".repeat(length - full), { fg: theme.muted }],
  ];
}
