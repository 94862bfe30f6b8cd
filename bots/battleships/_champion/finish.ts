/** Sinks a wounded ship of a classic fleet with the fewest misses to be expected. */

import { type Aim, type Chart, HIT, OPEN } from "./chart.ts";
import { classesOf, roomFor } from "./placements.ts";

/** Stands for no placements at all: a ship with nowhere else to lie must be the wounded one. */
const NEARLY_NONE = 1e-6;

/** One way in which the wounded ship may lie. */
interface Guess {
  /** Its spots that are not hit yet, nearest to the wound first. */
  intact: number[];
  weight: number;
}

interface Choice {
  spot: number;
  /** The misses until the ship sinks, summed over the guesses by their weights. */
  misses: number;
}

/** `chart` has a hit. Where several ships are wounded, the first is finished first. */
export function finish(chart: Chart, sizes: readonly number[]): Aim {
  const guesses = guessesAt(chart, chart.hits[0], sizes);
  const odds = new Map<number, number>();
  for (const { intact, weight } of guesses) {
    for (const spot of intact) odds.set(spot, (odds.get(spot) ?? 0) + weight);
  }
  return { spot: fewestMisses(guesses).spot, rated: [...odds.keys()], ratings: [...odds.values()] };
}

function guessesAt(chart: Chart, wound: number, sizes: readonly number[]): Guess[] {
  const { marks, width } = chart;
  const classes = classesOf(chart, sizes).filter(({ placements }) => placements.length > 0);
  const room = roomFor(chart, classes);
  const guesses: Guess[] = [];
  for (const size of new Set(sizes)) {
    // The rest of the fleet has more ways to lie when the wounded ship is one that has few.
    const elsewhere = classes.find((each) => each.size === size)?.placements.length ?? NEARLY_NONE;
    const prior = sizes.filter((each) => each === size).length / elsewhere;
    for (const step of [1, width]) {
      for (let first = wound - (size - 1) * step; first <= wound; first += step) {
        const spots = Array.from({ length: size }, (_, i) => first + i * step);
        if (!spots.every((spot) => marks[spot] === OPEN || marks[spot] === HIT)) continue;
        const intact = spots.filter((spot) => marks[spot] === OPEN);
        if (intact.length === 0 || touchesAnother(chart, spots)) continue;
        intact.sort((a, b) => Math.abs(a - wound) - Math.abs(b - wound));
        guesses.push({ intact, weight: prior * room({ first, step }, size) });
      }
    }
  }
  return guesses;
}

function touchesAnother({ marks, sides }: Chart, ship: readonly number[]): boolean {
  return ship.some((spot) =>
    sides.some((side) => marks[spot + side] === HIT && !ship.includes(spot + side))
  );
}

/** Tries each order of shots. A guess offers only its nearest spot, to keep the choice small. */
function fewestMisses(guesses: readonly Guess[]): Choice {
  let best: Choice = { spot: guesses[0].intact[0], misses: Infinity };
  if (guesses.length === 1) return { ...best, misses: 0 };
  for (const spot of new Set(guesses.map(({ intact }) => intact[0]))) {
    const ifMiss: Guess[] = [];
    const ifHit: Guess[] = [];
    let misses = 0;
    for (const guess of guesses) {
      const { intact, weight } = guess;
      if (!intact.includes(spot)) {
        misses += weight;
        ifMiss.push(guess);
      } else if (intact.length > 1) {
        ifHit.push({ intact: intact.filter((each) => each !== spot), weight });
      }
    }
    for (const rest of [ifMiss, ifHit]) {
      if (rest.length > 0 && misses < best.misses) misses += fewestMisses(rest).misses;
    }
    if (misses < best.misses) best = { spot, misses };
  }
  return best;
}
