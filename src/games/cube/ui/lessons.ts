import { keysLabel } from "../../../tui/footer.ts";
import type { Appearance } from "../../ui.ts";
import { rules } from "../rules/mod.ts";
import { STEP_MS } from "../rules/speed.ts";
import type { Position } from "../rules/state.ts";
import { indexOf, opposite } from "../rules/tiles.ts";
import type { CubeView, Press } from "../rules/types.ts";
import { viewOf } from "../rules/view.ts";
import { tileAction } from "./appearance.ts";
import { keyCap, type Scene } from "./scene.ts";
import { tileKeys } from "./screen.ts";

/** A page of the tutorial: a moment of a game, and what there is to say about it. */
export interface Lesson {
  title: string;
  text: string;
  scene: Scene;
}

const NOW_MS = 20_000;
const MATCHED: readonly Press[] = [
  { wall: "left", row: 0, column: 0 },
  { wall: "left", row: 2, column: 2 },
  { wall: "top", row: 1, column: 1 },
];
const TOGGLED: Press = { wall: "left", row: 1, column: 1 };
const SLIP: Press = { wall: "right", row: 2, column: 3 };

export function lessons(appearance: Appearance): Lesson[] {
  const { keys, glyphs } = appearance;
  const answer = opposite(TOGGLED);
  const scene = (view: CubeView): Scene => ({ view, appearance, chosen: "right" });
  const mismatch = (place: Press, locked: boolean, ageMs: number): Partial<Position> => ({
    mismatches: [{ tile: indexOf(place), locked, sinceMs: NOW_MS - ageMs }],
  });
  return [{
    title: "INSIDE THE CUBE",
    text: "Left mirrors right, and top mirrors bottom. Keep every tile the same as its mirror " +
      "image: both lit, or both dark.",
    scene: { ...scene(moment({})), chosen: null },
  }, {
    title: "TOGGLE A TILE",
    text: `The arrows choose a wall, here the right one. Then ${tileKeys(appearance)} toggle its ` +
      "tiles, as they lie on the keyboard. A click toggles any tile.",
    scene: scene(moment({})),
  }, {
    title: "ANSWER THE CUBE",
    text:
      `The cube toggles a tile and locks it (${glyphs.lock.repeat(3)}). Press the bright tile ` +
      `opposite: ${keysLabel(keys.right)} then ${keyCap(keys[tileAction(answer)])}, as it says. ` +
      "That scores 50, falling to 5 the longer you take.",
    scene: scene(moment(mismatch(TOGGLED, true, 1200))),
  }, {
    title: "BEAT THE CLOCK",
    text: "The tile counts its seconds, and warns with ! at half time. At 0 you lose one of your " +
      "3 hit points. The cube gets faster and faster.",
    scene: scene(moment({ ...mismatch(TOGGLED, true, 7000), hitPoints: 2 })),
  }, {
    title: "UNDO A SLIP",
    text: "A wrong press starts a clock too. Either tile of the pair undoes it, for no points.",
    scene: scene(moment(mismatch(SLIP, false, 500))),
  }, {
    title: "THE ARCADE",
    text: `Esc pauses, ${keysLabel(keys.restart)} restarts, ? shows the rules and Ctrl-C leaves. ` +
      "Menus take arrows, Enter, numbers and clicks. Tab there switches games.",
    scene: scene(moment({})),
  }];
}

function moment(changes: Partial<Position>): CubeView {
  const step = NOW_MS / STEP_MS.person;
  const position = { ...rules.start({}, 0, ["person"]), step, score: 270, ...changes };
  for (const place of [...MATCHED, ...MATCHED.map(opposite)]) position.on[indexOf(place)] = true;
  for (const { tile } of position.mismatches) position.on[tile] = true;
  return viewOf(position);
}
