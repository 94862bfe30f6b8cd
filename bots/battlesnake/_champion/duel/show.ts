import { type Cell, mark } from "botcade/battlesnake";
import type { Position } from "../position.ts";
import { wayOf } from "../way.ts";
import { SCALE } from "./evaluation.ts";
import { DECIDED, type Search } from "./search.ts";
import type { Flood } from "./territory.ts";

/** Marks the champion's territory, and the way that it expects itself and its rival to go. */
export function show(position: Position, flood: Flood, search: Search): void {
  const { grid, snakes: [me, rival], blocked } = position;
  const territory = (): Cell[] => {
    flood.run(rival);
    return Array.from({ length: grid.area }, (_, cell) => cell)
      .filter((cell) => grid.has(flood.mine.cells, cell) && !grid.has(blocked, cell))
      .map((cell) => grid.pointOf(cell));
  };
  if (rival === undefined) return mark(wayOf(search, grid, me), { colour: "white" });
  mark(territory);
  if (search.depth === 0) return;
  mark(wayOf(search, grid, rival), { colour: "red" });
  mark(wayOf(search, grid, me), { colour: "white", label: verdict(search) });
}

function verdict({ score, depth }: Search): string {
  if (Math.abs(score) > DECIDED) return score > 0 ? "forced win" : "trapped";
  return `${Math.round(100 / (1 + Math.exp(-score / SCALE)))}%, depth ${depth}`;
}
