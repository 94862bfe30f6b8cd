/** A view as a picture: what each tile looks like, and what the display says. */

import type { Canvas, Span } from "../../../tui/canvas.ts";
import type { Colour } from "../../../tui/colour.ts";
import { keysLabel } from "../../../tui/footer.ts";
import { hasPixels } from "../../../tui/look.ts";
import type { Appearance } from "../../ui.ts";
import { HIT_POINTS } from "../rules/state.ts";
import { matchingPresses, opposite, PLACES, tileAt } from "../rules/tiles.ts";
import type { CubeView, Press, Tile, Wall } from "../rules/types.ts";
import { tileAction } from "./appearance.ts";
import { drawWalls, type Paint, shade } from "./picture.ts";

export interface Scene {
  view: CubeView;
  appearance: Appearance;
  /** The wall that the keys toggle; null while a bot plays. */
  chosen: Wall | null;
  /** Points that were scored a moment ago. */
  gained?: number;
  /** Whether a hit point was lost a moment ago. */
  hurt?: boolean;
}

const WIDEST_BAR = 24;

export function drawScene(canvas: Canvas, scene: Scene): void {
  const back = drawWalls(canvas, PLACES.map((place) => paintOf(canvas, scene, place)));
  const { danger, info } = canvas.theme;
  drawDisplay(back.box(scene.hurt ? "MISSED" : "", { fg: scene.hurt ? danger : info }), scene);
}

export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function paintOf({ theme, look }: Canvas, scene: Scene, place: Press): Paint {
  const { colours, glyphs } = scene.appearance;
  const tile = tileAt(scene.view, place);
  if (tile.msLeft !== null && !tile.locked) {
    // One digit fits, and only the game's very first moments allow more than nine seconds.
    const seconds = Math.min(9, Math.ceil(tile.msLeft / 1000));
    const label = `${keysFor(scene.appearance, place)}${isLate(tile) ? "!" : " "}${seconds}s`;
    return { colour: alarmColour(scene, place), texture: "reverse", label, ink: theme.background };
  }
  const chosen = place.wall === scene.chosen;
  const key = chosen ? keyCap(scene.appearance.keys[tileAction(place)]) : "";
  const label = tile.locked ? glyphs.lock + (key || glyphs.lock) + glyphs.lock : key && ` ${key} `;
  const base = tile.on ? colours.on : chosen ? colours.chosen : colours.off;
  const bare = !hasPixels(look) && base === colours.off;
  return {
    colour: bare ? theme.background : shade(base, theme.background, place),
    texture: tile.on ? glyphs.on : " ",
    label,
    ink: tile.on ? theme.background : theme.text,
  };
}

function isLate({ msLeft, msAllowed }: Tile): boolean {
  return msLeft !== null && 2 * msLeft <= msAllowed!;
}

function alarmColour({ view, appearance: { colours } }: Scene, place: Press): Colour {
  if (isLate(tileAt(view, place))) return colours.late;
  return tileAt(view, opposite(place)).locked ? colours.press : colours.undo;
}

/** A key as one character, which is all the room that a tile has. */
export function keyCap(keys: readonly string[]): string {
  return [...keysLabel(keys)][0];
}

/** The key of the wall, then that of the tile. */
function keysFor(appearance: Appearance, place: Press): string {
  return keyCap(appearance.keys[place.wall]) + keyCap(appearance.keys[tileAction(place)]);
}

function drawDisplay(inside: Canvas, scene: Scene): void {
  const { view, appearance: { keys, glyphs }, gained = 0 } = scene;
  const { muted, danger, accent } = inside.theme;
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
  const lines: Span[][] = [
    [["HP ", { fg: muted }], ...health, [`  ${clockText(view.elapsedMs)}`, { fg: muted }]],
    [
      ["SCORE ", { fg: muted }],
      [`${view.score}`, { bold: true }],
      [gained > 0 ? ` +${gained}` : "", { fg: accent, bold: true }],
    ],
    urgentLine(inside, scene),
    hint("Esc", "pause"),
    scene.chosen === null ? [] : hint(keysLabel(keys.restart), "restart"),
  ];
  const gap = inside.height >= 2 * lines.length ? 2 : 1;
  const area = inside.middle(inside.width, gap * (lines.length - 1) + 1);
  lines.forEach((spans, row) => area.centre(row * gap, ...spans));
}

/** The press that can wait least, with a bar of the time that it has left. */
function urgentLine({ width, theme }: Canvas, scene: Scene): Span[] {
  const presses = matchingPresses(scene.view);
  if (presses.length === 0) return [];
  const twin = opposite(presses[0]);
  const nearer = twin.wall === scene.chosen && !tileAt(scene.view, twin).locked;
  const place = nearer ? twin : presses[0];
  const { msLeft, msAllowed } = tileAt(scene.view, place);
  const length = Math.min(WIDEST_BAR, width - 7);
  const full = Math.ceil(length * msLeft! / msAllowed!);
  const fg = alarmColour(scene, place);
  return [
    [` ${keysFor(scene.appearance, place)} `, { fg, bold: true, reverse: true }],
    [` ${"█".repeat(full)}`, { fg }],
    ["·".repeat(length - full), { fg: theme.muted }],
  ];
}
