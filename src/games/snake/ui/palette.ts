import type { Seat } from "../../../engine/outcome.ts";
import { blend, type Colour, type ColourDepth, snap } from "../../../tui/colour.ts";
import type { Appearance } from "../../ui.ts";
import type { Cell, Direction } from "../rules/types.ts";
import { numbered } from "./appearance.ts";

/** Cells from one highlight on a body to the next. */
const WAVE_LENGTH = 14;
/** Of the 16 basic colours, this bit tells a bright one from its plain twin. */
const BRIGHT = 8 << 24;

/** The colours of the snakes, from the user's own. */
export class Palette {
  readonly colours: Appearance["colours"];
  readonly #depth: ColourDepth;
  readonly #hasGaps: boolean;
  /** By seat: the light shades along one wave, then the dark ones. */
  readonly #shades: Colour[][][] = [];

  constructor(colours: Appearance["colours"], depth: ColourDepth, hasGaps: boolean) {
    this.colours = colours;
    this.#depth = depth;
    this.#hasGaps = hasGaps;
  }

  body(seat: Seat): Colour {
    return this.colours[numbered("body", seat)];
  }

  head(seat: Seat): Colour {
    return this.colours[numbered("head", seat)];
  }

  /**
   * The shade of a cell that the head entered at `step` and left by `way`. Without gaps, rows and
   * columns are light and dark in turn, so runs that lie side by side always differ. Nothing here
   * changes while the body lies on the cell, so a step repaints only the snake's two ends.
   */
  shade(seat: Seat, { x, y }: Cell, way: Direction, step: number): Colour {
    const lane = way === "left" || way === "right" ? y : x;
    const shades = this.#shades[seat] ??= this.#shadesOf(seat);
    return shades[this.#hasGaps ? 0 : lane % 2].at(step % WAVE_LENGTH)!;
  }

  /** `colour` at `strength` over the floor. It has a short escape code, as effects change often. */
  faded(colour: Colour, strength: number): Colour {
    return snap(blend(this.colours.floor, colour, strength));
  }

  #shadesOf(seat: Seat): Colour[][] {
    const [body, head] = [this.body(seat), this.head(seat)];
    // A full swing would be blotchy in 256 colours.
    const [trough, swing] = this.#depth === "256" ? [0.9, 0.5] : [0, 1];
    const wave = Array.from(
      { length: WAVE_LENGTH },
      (_, place) => trough + swing * Math.abs(1 - 2 * place / WAVE_LENGTH),
    );
    return [
      wave.map((height) => blend(body, head, 0.05 + 0.4 * height) | BRIGHT),
      wave.map((height) => blend(body, this.colours.floor, 0.5 - 0.2 * height)),
    ];
  }
}
