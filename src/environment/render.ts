/** Draws a game for a training environment with the game's own screen, as text or as pixels. */

import type { GameState } from "../engine/game_state.ts";
import { Canvas, Frame, REVERSE } from "../tui/canvas.ts";
import { type Look, THEME } from "../tui/look.ts";
import type { EpisodeSetup } from "./episode.ts";

const LOOK: Look = { ascii: false, depth: "true", theme: THEME, motion: false, bell: false };
const SMALLEST = { width: 80, height: 23 };
/** The pixels of one terminal cell. */
const CELL = { width: 8, height: 16 };
/** The glyphs that fill quarters of a cell. An index has a bit for each quarter, row by row. */
const QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

export interface Picture {
  shape: [height: number, width: number, channels: 3];
  pixels: Uint8Array;
}

/** The screen of the client's first seat, as a terminal without colour shows it. */
export function renderText(setup: EpisodeSetup, state: GameState): string {
  const rows = draw(setup, state, { ...LOOK, depth: "none" }, false).rows();
  return `${rows.map((row) => row.trimEnd()).join("\n").replace(/^\n+/, "").trimEnd()}\n`;
}

/** The board in colour. There is no font, so a glyph that is not a block becomes a dot. */
export function renderPicture(setup: EpisodeSetup, state: GameState): Picture {
  const { glyphs, fg, bg, attributes, ...frame } = draw(setup, state, LOOK, true);
  const [width, height] = [frame.width * CELL.width, frame.height * CELL.height];
  const pixels = new Uint8Array(3 * width * height);
  glyphs.forEach((glyph, cell) => {
    const [ink, ground] = attributes[cell] & REVERSE ? [bg[cell], fg[cell]] : [fg[cell], bg[cell]];
    const quarters = QUADRANTS.indexOf(glyph);
    const corner = Math.floor(cell / frame.width) * CELL.height * width +
      cell % frame.width * CELL.width;
    for (let y = 0; y < CELL.height; y++) {
      for (let x = 0; x < CELL.width; x++) {
        const colour = isInked(quarters, x, y) ? ink : ground;
        const index = 3 * (corner + y * width + x);
        pixels[index] = colour >> 16;
        pixels[index + 1] = colour >> 8;
        pixels[index + 2] = colour;
      }
    }
  });
  return { shape: [height, width, 3], pixels };
}

/** `quarters` is a glyph's index in `QUADRANTS`, or -1 for a dot. */
function isInked(quarters: number, x: number, y: number): boolean {
  const [across, down] = [x + 0.5 - CELL.width / 2, y + 0.5 - CELL.height / 2];
  if (quarters < 0) return across ** 2 + down ** 2 < (CELL.width / 3) ** 2;
  return (quarters >> (Number(across > 0) + 2 * Number(down > 0)) & 1) === 1;
}

function draw(
  { game, settings, seats, clientSeats: [seat] }: EpisodeSetup,
  state: GameState,
  look: Look,
  isBoardOnly: boolean,
): Frame {
  const screen = game.createScreen({ ...game.ui.appearance, settings, remember: () => {} })({
    ...{ state, seat, isBoardOnly },
    seats: seats.map((config) => ({ ...config, here: false })),
    queued: () => [],
    ageOf: () => Infinity,
  });
  const { width, height } = screen.needs(look);
  const frame = new Frame(Math.max(width, SMALLEST.width), Math.max(height, SMALLEST.height), look);
  screen.draw(new Canvas(frame));
  return frame;
}
