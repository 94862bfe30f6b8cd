import { type Field, NEVER } from "./field.ts";

/**
 * For each place, the steps to the cell of an empty `field` that is furthest from any wall, where a
 * snake is hardest to corner. Of several such cells, that is the nearest to the middle.
 */
export function stepsToHome(field: Field): Int32Array {
  const { freeAt, exits, width, height } = field;
  const middle = field.placeOf({ x: width >> 1, y: height >> 1 });
  const floor = [...freeAt.keys()].filter((place) => freeAt[place] !== NEVER);
  const besideWalls = floor.filter((place) =>
    [0, 1, 2, 3].some((side) => freeAt[exits[4 * place + side]] === NEVER)
  );
  const clearance = stepsFrom(field, besideWalls);
  const home = floor.reduce((best, place) => {
    const gain = clearance[place] - clearance[best] ||
      field.distance(best, middle) - field.distance(place, middle);
    return gain > 0 ? place : best;
  });
  return stepsFrom(field, [home]);
}

function stepsFrom({ freeAt, exits }: Field, starts: number[]): Int32Array {
  const steps = new Int32Array(freeAt.length).fill(NEVER);
  const queue = [...starts];
  for (const place of starts) steps[place] = 0;
  for (const place of queue) {
    for (let side = 0; side < 4; side++) {
      const next = exits[4 * place + side];
      if (freeAt[next] === NEVER || steps[next] !== NEVER) continue;
      steps[next] = steps[place] + 1;
      queue.push(next);
    }
  }
  return steps;
}
