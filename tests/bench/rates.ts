import { median } from "./report.ts";

export const ROUNDS = 9;

/** Steps a second, for a `play` that returns its steps. */
export async function rate(play) {
  const began = performance.now();
  return await play() * 1000 / (performance.now() - began);
}

/** The two are timed in turn, so that a busy machine slows both. */
export async function compareRates(first, second) {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    rounds.push([await rate(() => first(round)), await rate(() => second(round))]);
  }
  const ratio = median(rounds.map(([a, b]) => a / b));
  const [a, b] = [0, 1].map((side) => {
    const steps = median(rounds.map((round) => round[side]));
    return steps < 1e6 ? `${(steps / 1e3).toPrecision(3)} k` : `${(steps / 1e6).toPrecision(3)} M`;
  });
  return { ratio, figure: `${ratio.toPrecision(3)}x (${a}, ${b} steps/s)` };
}
