import { type Cell, mark } from "botcade/battlesnake";
import { SCALE } from "./evaluation.ts";
import type { Snake } from "./position.ts";
import { nearestRival } from "./rivals.ts";
import { DECIDED, type Search } from "./search.ts";
import type { Searcher } from "./searcher.ts";

/** Marks the champion's territory, and the way that it expects itself and its rival to go. */
export function show({ position, evaluation, search, playouts }: Searcher): void {
  const { grid, snakes, blocked } = position;
  const isAlone = snakes.length === 1;
  const isDuel = snakes.length === 2 && !position.isConstrictor;
  const territory = (): Cell[] => {
    evaluation.flood.run(nearestRival(position));
    return Array.from({ length: grid.area }, (_, cell) => cell)
      .filter((cell) => grid.has(evaluation.flood.mine.cells, cell) && !grid.has(blocked, cell))
      .map((cell) => grid.pointOf(cell));
  };
  const wayOf = (snake: Snake) => (): Cell[] => {
    const way: Cell[] = [];
    search.followLine(() => snake.isAlive && way.push(grid.pointOf(snake.head)));
    return way;
  };
  if (isAlone) return mark(wayOf(snakes[0]), { colour: "white" });
  const chance = playouts?.chance ?? null;
  mark(territory, chance === null ? undefined : { label: `${Math.round(100 * chance)}%` });
  if (search.depth === 0) return;
  mark(wayOf(nearestRival(position)), { colour: "red" });
  mark(wayOf(snakes[0]), { colour: "white", label: verdict(search, isDuel) });
}

/** Only the score of a duel was fitted to the chance of winning. */
function verdict({ score, depth }: Search, isDuel: boolean): string {
  if (Math.abs(score) > DECIDED) return score > 0 ? "forced win" : "trapped";
  if (!isDuel) return `depth ${depth}`;
  return `${Math.round(100 / (1 + Math.exp(-score / SCALE)))}%, depth ${depth}`;
}
