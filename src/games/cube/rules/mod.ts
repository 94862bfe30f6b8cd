import { Refusal } from "../../../core/refusal.ts";
import { isRecord } from "../../../core/schema.ts";
import { quote } from "../../../core/wording.ts";
import type { GameRules } from "../../../engine/rules.ts";
import { saveWithGenerator } from "../../saved.ts";
import { type Options, options } from "./options.ts";
import { passTime, press } from "./phases.ts";
import { parseSaved } from "./saved.ts";
import { gapMs, STEP_MS } from "./speed.ts";
import { HIT_POINTS, type State } from "./state.ts";
import { indexOf, PLACES } from "./tiles.ts";
import type { CubeEvent, CubeView, Press } from "./types.ts";
import { viewOf } from "./view.ts";

export interface CubeTypes {
  id: "cube";
  options: Options;
  state: State;
  action: Press | null;
  view: CubeView;
  event: CubeEvent;
}

export const rules: GameRules<CubeTypes> = {
  id: "cube",
  seats: [1],
  tickMs: (state) => STEP_MS[state.player],
  hasSecrets: false,
  options,
  start: ({ kinds: [player], random }) => ({
    player,
    step: 0,
    nextToggleMs: gapMs(0),
    on: PLACES.map(() => false),
    mismatches: [],
    runs: { sides: 0, topAndBottom: 0 },
    hitPoints: HIT_POINTS,
    score: 0,
    matches: 0,
    wrongPresses: 0,
    totalReactionMs: 0,
    random,
  }),
  toAct: () => [0],
  view: viewOf,
  parseAction(raw: unknown): Press | null {
    if (raw === null) return null;
    const place = isRecord(raw) &&
      PLACES.find(({ wall, row, column }) =>
        wall === raw.wall && row === raw.row && column === raw.column
      );
    if (place) return place;
    throw new Refusal(
      `expected null or {wall, row, column}, with the wall "left", "right", "top" or "bottom" ` +
        `and the row and column from 0 to 3, but got ${quote(raw)}`,
    );
  },
  actions: () => [null, ...PLACES.map((place) => ({ ...place }))],
  play(state, [place]): CubeEvent[] {
    const events = place === null ? [] : press(state, indexOf(place));
    return [...events, ...passTime(state)];
  },
  steps: (state) => state.step,
  scores: (state) => [state.score],
  outcome: (state) => state.hitPoints > 0 ? null : { winner: null, end: "missed" },
  save: saveWithGenerator,
  load: parseSaved,
};
