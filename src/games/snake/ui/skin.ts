import type { Seat } from "../../../engine/outcome.ts";
import { blend, type Colour, type ColourDepth } from "../../../tui/colour.ts";
import { cycle } from "../../../tui/numbers.ts";
import type { Geometry } from "../../snake_board/geometry.ts";
import type { Skin } from "../../snake_board/scene.ts";
import type { Appearance } from "../../ui.ts";
import { MAX_SNAKES } from "../rules/board.ts";
import { numbered } from "./appearance.ts";

/** The rival that the rules steer is drawn as a seat that no player can hold. */
export const RIVAL_SEAT = MAX_SNAKES;

/** The cells from one highlight on a body to the next. */
const WAVE_LENGTH = 14;
/** Of the 16 basic colours, this bit tells a bright one from its plain twin. */
const BRIGHT = 8 << 24;

/**
 * Snake's skin at `step`. Without gaps, a body's rows and columns are light and dark in turn, so
 * runs that lie side by side always differ. A cell keeps its shade while the body lies on it, so a
 * step repaints only the snake's two ends.
 */
export function skinOf(
  { colours, glyphs }: Appearance,
  depth: ColourDepth,
  { gap }: Geometry,
  step: number,
): Skin {
  const { floor, wall, ghost, crash } = colours;
  const head = (seat: Seat): Colour =>
    seat === RIVAL_SEAT ? colours.rivalHead : colours[numbered("head", seat)];
  const body = (seat: Seat): Colour =>
    seat === RIVAL_SEAT ? colours.rival : colours[numbered("body", seat)];
  // A full swing would be blotchy in 256 colours.
  const [trough, swing] = depth === "256" ? [0.9, 0.5] : [0, 1];
  // This caches each seat's light and dark shade for each place in a wave.
  const shades: Colour[] = [];
  return {
    floor,
    wall,
    ghost,
    crash,
    leaf: colours.body,
    head,
    body,
    shade(seat, { x, y }, way, age): Colour {
      const lane = gap > 0 ? 0 : (way === "left" || way === "right" ? y : x) % 2;
      const place = cycle(step, -age, WAVE_LENGTH);
      const height = trough + swing * Math.abs(1 - 2 * place / WAVE_LENGTH);
      return shades[(2 * seat + lane) * WAVE_LENGTH + place] ??= lane === 0
        ? blend(body(seat), head(seat), 0.05 + 0.4 * height) | BRIGHT
        : blend(body(seat), floor, 0.5 - 0.2 * height);
    },
    glyphOf(piece, half, seat = 0): string {
      if (piece === "hazard") return glyphs.closing;
      const name = piece === "food"
        ? "apple"
        : seat === RIVAL_SEAT
        ? "rival"
        : numbered(piece, seat);
      return glyphs[name + half] ?? glyphs[name];
    },
  };
}
