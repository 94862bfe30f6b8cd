import type { Appearance } from "../../ui.ts";
import { isAmong, isInside, stepFrom } from "../rules/cells.ts";
import { GlyphBoard } from "./glyph_board.ts";
import type { Layout } from "./layout.ts";
import { PixelBoard } from "./pixel_board.ts";
import type { Scene } from "./scene.ts";

/** Draws the board in either way, and then what is written over it. */
export function drawBoard({ board, geometry }: Layout, scene: Scene, appearance: Appearance): void {
  const Board = geometry.kind === "pixels" ? PixelBoard : GlyphBoard;
  const painter = new Board(board, scene, geometry.scale, appearance);
  painter.draw();
  for (const crash of scene.crashes) {
    const { x, y } = painter.characterOf(crash);
    board.put(x, y, "×", { fg: board.theme.text, bg: board.theme.danger, bold: true });
  }
  const bodies = scene.figures.flatMap(({ segments }) => segments.map(({ cell }) => cell));
  const taken = [...scene.food, ...bodies];
  // A label goes over or under its head, where it hides nothing.
  for (const { cell, text, colour } of scene.tags) {
    const place = [stepFrom(cell, "up"), stepFrom(cell, "down")].find((near) => {
      const covered = geometry.scale > 2 ? [0] : [-1, 0, 1];
      return isInside(scene, near) &&
        covered.every((aside) => !isAmong({ x: near.x + aside, y: near.y }, taken));
    });
    if (place === undefined) continue;
    const { x, y } = painter.characterOf(place);
    board.text(x - (text.length >> 1), y, text, { fg: appearance.colours.floor, bg: colour });
  }
}
