import assert from "node:assert/strict";
import type { GameState } from "../../src/engine/game_state.ts";
import type { FrameInput, ScreenContext } from "../../src/games/screen.ts";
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

export const NAMES = ["ANN", "BOB", "CY", "DEE", "ED", "FLO", "GUS", "HAL"];

/** `game` is a game's module or its handle. */
export function preferencesOf(game, settings = {}) {
  const { initial } = (game.rules ?? game).options;
  return { ...game.ui.appearance, settings: { ...initial, ...settings }, remember() {} };
}

export function screenOf(game, settings = {}) {
  return game.createScreen(preferencesOf(game, settings));
}

function people(count: number) {
  return NAMES.slice(0, count).map((name) => ({ name, kind: "person", here: true } as const));
}

/** What a module's screen knows of `count` people at this keyboard. */
export function contextOf({ rules }, count: number, changes = {}): ScreenContext {
  return {
    state: null,
    seats: people(count),
    seat: 0,
    settings: rules.options.initial,
    outcome: null,
    scores: Array(count).fill(0),
    toAct: [...Array(count).keys()],
    best: null,
    ghost: null,
    events: [],
    queued: () => [],
    ...changes,
  };
}

/** `events` as a screen gets those of the last step, `ageMs` after it. */
export function justNow(events: object[], ageMs = 0) {
  return events.map((event) => ({ ...event, stepsAgo: 0, ageMs }));
}

/** `state` as shown to whoever is to act. Every event is `ageMs` old. */
export function frameInputOf(state: GameState, ageMs = Infinity): FrameInput {
  const [seat = 0] = state.toAct;
  return { state, seats: people(state.seatCount), seat, queued: () => [], ageOf: () => ageMs };
}

export function key(key: string) {
  return { type: "key", key } as const;
}
