import type { Trail } from "./trail.ts";

/**
 * The cells of a way to the apple that visits none twice: through free cells to the tail, along
 * the body's track, and off that circuit where the apple is nearest. Only a board with two odd
 * sides can lack one.
 */
export function sureRoute(trail: Trail, apple: number): number[] | null {
  const circuit = circuitOf(trail);
  if (circuit === null) return null;
  const { entrances } = trail.streets;
  const onward = new Map([[apple, apple]]);
  let at = apple;
  for (at of onward.keys()) {
    if (circuit.has(at)) break;
    for (const link of [entrances[2 * at], entrances[2 * at + 1]]) {
      if (link >= 0 && !onward.has(link >> 1)) onward.set(link >> 1, at);
    }
  }
  const route = at === trail.head ? [] : [...circuit];
  route.length = route.indexOf(at) + 1;
  while (at !== apple) route.push(at = onward.get(at)!);
  return route;
}

/** A closed walk that takes in the whole body, in order, ending at the head. */
function circuitOf(trail: Trail): Set<number> | null {
  const { target } = trail.streets;
  const circuit = new Set<number>();
  let at = trail.head;
  do {
    const onTrack = at !== trail.head && trail.freeIn(at) >= 1;
    const nextOnTrack = trail.freeIn(at) + 1;
    const next = [target[2 * at], target[2 * at + 1]].find((cell) =>
      onTrack ? trail.freeIn(cell) === nextOnTrack : trail.freeIn(cell) <= 1 && !circuit.has(cell)
    );
    if (next === undefined) return null;
    circuit.add(at = next);
  } while (at !== trail.head);
  return circuit;
}
