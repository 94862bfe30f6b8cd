import type { Canvas } from "../../../tui/canvas.ts";
import { blend } from "../../../tui/colour.ts";
import type { Hint } from "../../../tui/footer.ts";
import type { Input } from "../../../tui/input.ts";
import type { Page } from "../../../tui/page.ts";
import type { Appearance } from "../../ui.ts";
import { PLACES, SIDE } from "../rules/tiles.ts";
import type { Press } from "../rules/types.ts";
import { drawWalls, type Paint, ringOf, shade } from "./picture.ts";

const TILE_MS = 12;
const LENGTH_MS = TILE_MS * (PLACES.length + 4);
const FRAME_MS = 30;

/** Lights the tiles one by one, clockwise from the front of the cube to its back. */
export class SpiralPage implements Page {
  readonly #appearance: Appearance;
  /** With motion off the page closes at its first wake. Only `draw` is told of the look. */
  #lengthMs = LENGTH_MS;

  constructor(appearance: Appearance) {
    this.#appearance = appearance;
  }

  draw(canvas: Canvas, now: number): void {
    const { background, text, info } = canvas.theme;
    const { colours, glyphs } = this.#appearance;
    if (!canvas.look.motion) this.#lengthMs = 0;
    const lit = Math.min(now, this.#lengthMs) / TILE_MS;
    const paints = PLACES.map((place): Paint => {
      const turn = turnOf(place);
      const colour = shade(
        blend(colours.on, colours.chosen, turn / PLACES.length),
        background,
        place,
      );
      return turn < lit
        ? { colour, texture: glyphs.on, label: "", ink: text }
        : { colour: background, texture: " ", label: "", ink: text };
    });
    const inside = drawWalls(canvas, paints).box("", { fg: info });
    inside.centre(inside.height >> 1, ["C U B E", { bold: true }]);
  }

  hints(): Hint[] {
    return [["Any key", "skip"]];
  }

  handle(input: Input | null, now: number): "close" | void {
    if ((input !== null && input.type !== "paste") || now >= this.#lengthMs) return "close";
  }

  wakeAt(now: number): number {
    return now + Math.min(FRAME_MS, this.#lengthMs - now);
  }
}

/** Returns how many tiles are lit before `place`. */
function turnOf(place: Press): number {
  const { wall, row, column } = place;
  const around = {
    top: column,
    right: SIDE + row,
    bottom: 3 * SIDE - 1 - column,
    left: 4 * SIDE - 1 - row,
  };
  return ringOf(place) * 4 * SIDE + around[wall];
}
