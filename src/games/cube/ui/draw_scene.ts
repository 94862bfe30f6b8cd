import type { Canvas } from "../../../tui/canvas.ts";
import { blend } from "../../../tui/colour.ts";
import { hasPixels } from "../../../tui/look.ts";
import { PLACES, tileAt } from "../rules/tiles.ts";
import type { Press, Tile } from "../rules/types.ts";
import { tileKey } from "./appearance.ts";
import { drawDisplay } from "./display.ts";
import { withEffects } from "./effects.ts";
import { cornerLight } from "./pace.ts";
import { drawBotMarks, drawWalls, type Paint, shade } from "./picture.ts";
import { alarmColour, isLate, isPointedOut, keysFor, type Scene } from "./scene.ts";

/** How much darker a locked tile is when the game has toggled it off. */
const UNLIT_SHADE = 0.2;

export function drawScene(canvas: Canvas, scene: Scene, hasDisplay = true): void {
  const paints = withEffects(canvas, scene, PLACES.map((place) => paintOf(canvas, scene, place)));
  const back = drawWalls(canvas, paints, cornerLight(canvas, scene.view));
  drawBotMarks(canvas, paints, scene.marks);
  if (hasDisplay) drawDisplay(back, scene);
}

function paintOf({ theme, look }: Canvas, scene: Scene, place: Press): Paint {
  const { colours, glyphs } = scene.appearance;
  const tile = tileAt(scene.view, place);
  const alarm = (name: string, dimmed: number): Paint => ({
    colour: blend(alarmColour(scene, place), theme.background, dimmed),
    texture: "reverse",
    label: name + timeLeft(tile),
    ink: theme.background,
  });
  if (isPointedOut(scene, place)) return alarm(keysFor(scene, place), 0);
  const chosen = place.wall === scene.chosen;
  const key = chosen ? tileKey(scene.appearance, place) : "";
  const { lock } = glyphs;
  // With hints on, only the tile to press is bright, so that the eye goes straight to it.
  if (tile.locked && scene.hints !== "on") {
    return alarm((key || " ") + lock, tile.on ? 0 : UNLIT_SHADE);
  }
  const base = tile.on ? colours.on : chosen ? colours.chosen : colours.off;
  const bare = !hasPixels(look) && base === colours.off;
  return {
    colour: bare ? theme.background : shade(base, theme.background, place),
    texture: tile.on ? glyphs.on : " ",
    label: tile.locked ? lock + (key || lock) + lock : key && ` ${key} `,
    ink: tile.on ? theme.background : theme.text,
  };
}

function timeLeft(tile: Tile): string {
  // One digit fits, and only the game's very first moments allow more than nine seconds.
  return `${isLate(tile) ? "!" : " "}${Math.min(9, Math.ceil(tile.msLeft! / 1000))}s`;
}
