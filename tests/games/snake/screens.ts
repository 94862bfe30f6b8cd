/** Snake's screen as the arcade shows it, for the screen tests. */

import { GAMES } from "../../../src/games/all.ts";
import { Canvas, Frame } from "../../../src/tui/canvas.ts";
import { draw, frameInputOf, LOOKS, NAMES, screenOf } from "../../support/screens.ts";
import { snakeSettings, snapshot } from "../../support/snake.ts";

export const game = GAMES.find(({ id }) => id === "snake");

export function placed(...position: Parameters<typeof snapshot>) {
  const { settings, state } = snapshot(...position);
  return game.restore({ settings, state: { ...state, wraps: settings.edges === "wrap" } });
}

export function started(seats: number, settings = {}) {
  return game.start(snakeSettings(settings), 1, new Array(seats).fill("person"));
}

/** `people` are the seats at this keyboard, and the others are bots. */
export function screenFor(state, { ageMs = Infinity, people = [0], ...changes } = {}) {
  const seats = state.scores.map((_, seat) => {
    const here = people.includes(seat);
    return { name: NAMES[seat], kind: here ? "person" : "bot", here };
  });
  return screenOf(game)({ ...frameInputOf(state, ageMs), seats, seat: people[0] ?? 0, ...changes });
}

export function picture(screen, look = LOOKS.plain, width = 80, height = 23) {
  return draw(width, height, screen.draw, look);
}

export function textOf(...args: Parameters<typeof picture>) {
  return picture(...args).rows().join("\n");
}

/** The colour of a pixel, two of which make a character. */
export function pixelAt({ glyphs, fg, bg, width }: Frame, x: number, y: number) {
  const index = (y >> 1) * width + x;
  return (glyphs[index] === (y % 2 === 0 ? "▀" : "▄") ? fg : bg)[index];
}

/** The place and size of the screen's pop-up area. */
export function popupRect(screen, look = LOOKS.plain) {
  const frame = new Frame(80, 23, look);
  screen.popupArea(new Canvas(frame)).hotspot("area");
  return frame.hotspots[0].area;
}
