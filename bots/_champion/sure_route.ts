import type { Trail } from "./trail.ts";

const NO_CELL = -1;

/**
 * The cells of a way to the apple that needs no search: round a circuit through the body, taking
 * in each loop of other cells that it passes. It visits no cell twice, unless it `tidies`: then an
 * apple off the circuit is left for a second lap, and no cell is shut in when it is eaten.
 * Only a board with two odd sides can lack one.
 */
export function sureRoute(trail: Trail, apple: number, tidies: boolean): number[] | null {
  const next = circuitOf(trail);
  if (next === null) return null;
  const route: number[] = [];
  let avoided = tidies && !next.has(apple) ? apple : NO_CELL;
  const isOff = (cell: number): boolean => !next.has(cell) && cell !== avoided;
  for (let at = trail.head; at !== apple;) {
    const onward = next.get(at)!;
    const loop = shortestWay(trail, at, isOff, (from, to) => from !== at && to === onward);
    if (loop !== null) link(next, [at, ...loop]);
    route.push(at = next.get(at)!);
    if (at !== trail.head) continue;
    if (avoided === NO_CELL) return null;
    avoided = NO_CELL;
  }
  return route;
}

/** Each cell's successor: along the body, on to the first fork, and by the shortest way to the tail. */
function circuitOf(trail: Trail): Map<number, number> | null {
  const { streets, head } = trail;
  const tailFreeIn = trail.isSolid ? 2 : 1;
  const cells = new Set([head]);
  const isFree = (cell: number): boolean => trail.freeIn(cell) < tailFreeIn && !cells.has(cell);
  let at = head;
  while (streets.exits(at).filter(isFree).length === 1) {
    cells.add(at = streets.exits(at).find(isFree)!);
  }
  const way = shortestWay(trail, at, isFree, (_, to) => trail.freeIn(to) === tailFreeIn);
  if (way === null) return null;
  const circuit = [...cells, ...way];
  for (at = way.at(-1)!; at !== head; circuit.push(at)) at = trail.cellAfter(at);
  const next = new Map<number, number>();
  link(next, circuit);
  return next;
}

/** The cells after `start`, through open ones, up to and with a step that `arrives`. */
function shortestWay(
  { streets }: Trail,
  start: number,
  isOpen: (cell: number) => boolean,
  arrives: (from: number, to: number) => boolean,
): number[] | null {
  const cameFrom = new Map([[start, NO_CELL]]);
  for (const from of cameFrom.keys()) {
    for (const to of streets.exits(from)) {
      if (arrives(from, to)) {
        const way = [to];
        for (let at = from; at !== start; at = cameFrom.get(at)!) way.push(at);
        return way.reverse();
      }
      if (isOpen(to) && !cameFrom.has(to)) cameFrom.set(to, from);
    }
  }
  return null;
}

function link(next: Map<number, number>, cells: readonly number[]): void {
  for (let i = 1; i < cells.length; i++) next.set(cells[i - 1], cells[i]);
}
