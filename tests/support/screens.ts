import assert from "node:assert/strict";
import type { Game } from "../../src/games/game.ts";
import type { ScreenContext } from "../../src/games/screen.ts";
import { Canvas, Frame } from "../../src/tui/canvas.ts";
import { type Look, THEME } from "../../src/tui/look.ts";

export const LOOKS = {
  colour: { ascii: false, depth: "true", theme: THEME, motion: true, bell: false },
  plain: { ascii: false, depth: "none", theme: THEME, motion: true, bell: false },
  ascii: { ascii: true, depth: "16", theme: THEME, motion: true, bell: false },
} satisfies Record<string, Look>;

export function draw(
  width: number,
  height: number,
  paint: (canvas: Canvas) => unknown,
  look: Look = LOOKS.plain,
) {
  const frame = new Frame(width, height, look);
  paint(new Canvas(frame));
  return frame;
}

export function assertRows(frame: Frame, rows: string[]) {
  assert.deepEqual(frame.rows().map((row) => row.trimEnd()), rows.map((row) => row.trimEnd()));
}

export function screenOf<V, A>(game: Game<unknown, unknown, A, V>, settings = {}) {
  const all = { ...game.options.initial, ...settings };
  return game.createScreen({ ...game.ui.appearance, settings: all, remember() {} });
}

/** A table of `count` people at this keyboard. */
export function tableOf<A>(
  game: Game,
  count: number,
  changes: Partial<ScreenContext<A>> = {},
): ScreenContext<A> {
  return {
    seats: ["ANN", "BOB"].slice(0, count).map((name) => ({ name, kind: "person", here: true })),
    seat: 0,
    settings: game.options.initial,
    outcome: null,
    queued: () => [],
    ...changes,
  };
}

export function key(key: string) {
  return { type: "key", key } as const;
}
