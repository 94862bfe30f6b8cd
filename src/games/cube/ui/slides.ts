import { Random } from "../../../core/random.ts";
import { keysLabel } from "../../../tui/footer.ts";
import type { Appearance } from "../../ui.ts";
import { rules } from "../rules/mod.ts";
import { GUIDED_TOGGLES, options } from "../rules/options.ts";
import { STEP_MS } from "../rules/speed.ts";
import type { Position } from "../rules/state.ts";
import { indexOf, opposite } from "../rules/tiles.ts";
import type { CubeView, Press, Wall } from "../rules/types.ts";
import { viewOf } from "../rules/view.ts";
import { tileKey, tileKeys } from "./appearance.ts";
import type { Scene } from "./scene.ts";

/** A page of the tutorial: a moment of a game, and what there is to say about it. */
export interface Slide {
  title: string;
  text: string;
  scene: Scene;
}

const NOW_MS = 20_000;
const MATCHED: readonly Press[] = [
  { wall: "left", row: 0, column: 0 },
  { wall: "left", row: 2, column: 2 },
  { wall: "top", row: 3, column: 2 },
];
const ON_SIDE: Press = { wall: "left", row: 1, column: 1 };
const ON_FLOOR: Press = { wall: "bottom", row: 0, column: 1 };
const SLIP: Press = { wall: "right", row: 2, column: 3 };

export function slides(appearance: Appearance): Slide[] {
  const { keys, glyphs } = appearance;
  const scene = (chosen: Wall | null, changes: Partial<Position> = {}): Scene => {
    return { view: moment(changes), appearance, hints: "off", chosen, best: null, events: [] };
  };
  const mismatch = (place: Press, locked: boolean, ageMs: number): Partial<Position> => ({
    mismatches: [{ tile: indexOf(place), locked, sinceMs: NOW_MS - ageMs }],
  });
  const key = (place: Press): string => tileKey(appearance, place);
  const answer = (place: Press): string =>
    `${keysLabel(keys[opposite(place).wall])} then ${key(opposite(place))}`;
  return [{
    title: "INSIDE THE CUBE",
    text: "Left mirrors right, and top mirrors bottom. Your job is to keep every tile the " +
      "same as its mirror image: both lit, or both dark.",
    scene: scene(null),
  }, {
    title: "TOGGLE A TILE",
    text: `The arrows choose a wall, here the right one. Then ${tileKeys(appearance)} toggle its ` +
      "tiles, as they lie on the keyboard. A click toggles any tile.",
    scene: scene("right"),
  }, {
    title: "FIND THE MIRROR IMAGE",
    text: `The cube toggles a tile and locks it (${glyphs.lock}). Toggle the one ` +
      "opposite, in the same row and just as deep: the left wall's " +
      `${key(ON_SIDE)} is answered by ${answer(ON_SIDE)}.`,
    scene: scene("right", mismatch(ON_SIDE, true, 1200)),
  }, {
    title: "FLOOR AND CEILING",
    text: `Here the column stays and the rows swap: the floor's ${key(ON_FLOOR)} is answered by ` +
      `${answer(ON_FLOOR)}. A game shows you its first ${GUIDED_TOGGLES} answers; HINTS on the ` +
      "menu can show them all.",
    scene: scene("top", mismatch(ON_FLOOR, true, 1200)),
  }, {
    title: "BEAT THE CLOCK",
    text: "A match scores 50, falling to 5 as the seconds run. At half time a ! warns; at 0 " +
      "you lose one of your 3 hit points. The cube gets faster and faster.",
    scene: scene("right", { ...mismatch(ON_SIDE, true, 7000), hitPoints: 2 }),
  }, {
    title: "UNDO A SLIP",
    text: "A wrong press starts a clock too. Either tile of the pair undoes it, for no points.",
    scene: scene("right", mismatch(SLIP, false, 500)),
  }, {
    title: "THE ARCADE",
    text: `Esc pauses, ${keysLabel(keys.restart)} restarts, ? shows the rules and Ctrl-C leaves. ` +
      "Menus take arrows, Enter, numbers and clicks. Tab there switches games.",
    scene: { ...scene("right"), showsKeys: true },
  }];
}

function moment(changes: Partial<Position>): CubeView {
  const step = NOW_MS / STEP_MS.person;
  const opening = rules.start({
    seats: 1,
    kinds: ["person"],
    options: options.parse(options.initial),
    random: Random.fromSeed(0),
  });
  const position = { ...opening, step, score: 270, ...changes };
  for (const place of [...MATCHED, ...MATCHED.map(opposite)]) position.on[indexOf(place)] = true;
  for (const { tile } of position.mismatches) position.on[tile] = true;
  return viewOf(position);
}
