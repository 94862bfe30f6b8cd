import type { Canvas } from "../../../tui/canvas.ts";
import { blend, type Colour, snap } from "../../../tui/colour.ts";
import { hasPixels } from "../../../tui/look.ts";
import { drawPixels } from "../../../tui/pixels.ts";
import type { Appearance } from "../../ui.ts";
import type { Cell, Snake, SnakeView } from "../rules/types.ts";

/** What a cell can show. Where two share a character, the later one outranks the earlier. */
const PARTS = ["floor", "body", "body2", "apple", "head", "head2"] as const;
const [FLOOR, BODY, , APPLE, HEAD] = PARTS.keys();

/** A body is shaded in bands, or its coils would be one flat field. */
const BAND_LENGTH = 12;

export interface Subject {
  view: SnakeView;
  /** By seat. */
  snakes: readonly Snake[];
  crashed: readonly boolean[];
}

/** How many columns wide a cell is drawn in `room`. Marks in place of pixels need whole rows. */
export function cellScale(room: Canvas, { width, height }: SnakeView): number {
  const scale = Math.floor(Math.min((room.width - 2) / width, 2 * (room.height - 2) / height));
  return Math.max(1, hasPixels(room.look) ? scale : scale & ~1);
}

/** Fills `canvas` with the board's cells, each `scale` columns wide and half as many rows high. */
export function drawCells(
  canvas: Canvas,
  subject: Subject,
  scale: number,
  { colours, glyphs }: Appearance,
): void {
  const { view, snakes, crashed } = subject;
  const { width, height } = view;
  const parts = new Uint8Array(width * height);
  const paints = new Int32Array(width * height).fill(colours.floor);
  const mark = ({ x, y }: Cell, part: number, colour: Colour): void => {
    parts[y * width + x] = part;
    paints[y * width + x] = colour;
  };
  for (const apple of view.apples) mark(apple, APPLE, colours.apple);
  snakes.forEach((snake, seat) => {
    const [body, head] = [colours[PARTS[BODY + seat]], colours[PARTS[HEAD + seat]]];
    const shade = snap(blend(body, colours.floor, 0.25));
    // A cell keeps the shade of the step that entered it, so a step repaints only the two ends.
    snake.body.forEach((cell, back) => {
      const band = Math.floor((view.step - back) / BAND_LENGTH);
      mark(cell, BODY + seat, band % 3 === 2 ? shade : body);
    });
    mark(snake.head, HEAD + seat, crashed[seat] ? colours.crash : head);
  });
  const indexAt = (x: number, halfRow: number): number =>
    Math.floor(halfRow / scale) * width + Math.floor(x / scale);
  if (hasPixels(canvas.look)) {
    drawPixels(canvas, (x, halfRow) => paints[indexAt(x, halfRow)] ?? colours.wall);
    return;
  }
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const [upper, lower] = [indexAt(x, 2 * y), indexAt(x, 2 * y + 1)];
      const [above, below] = [parts[upper], parts[lower] ?? FLOOR];
      const fg = paints[above >= below ? upper : lower];
      canvas.put(x, y, glyphFor(above, below, glyphs), {
        fg,
        bold: Math.max(above, below) >= APPLE,
      });
    }
  }
}

function glyphFor(above: number, below: number, glyphs: Appearance["glyphs"]): string {
  const top = Math.max(above, below);
  if (top === FLOOR) return " ";
  if (top < APPLE && above !== FLOOR && below !== FLOOR) return glyphs.bodyBoth;
  return glyphs[`${PARTS[top < APPLE ? BODY : top]}${above === top ? "Above" : "Below"}`];
}
