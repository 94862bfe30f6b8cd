/** Snake's champion by the rules of its published peers: a solid tail, and apples anywhere. */

import { measureFill } from "./champion_fill.ts";

const BOARDS = [
  { size: "40x40", games: 100, target: 100_000 },
  { size: "30x30", games: 30, target: 44_500 },
  { size: "20x20", games: 100, target: 10_600 },
  { size: "10x10", games: 1000, target: 1000 },
];

for (const { size, games, target } of BOARDS) {
  measureFill({ size, apples: "anywhere", tail: "solid" }, games, target);
}
