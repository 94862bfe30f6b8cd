/** A linear guess at the shots still needed. It sees the ships, which takes out much of the luck. */

import { countBeside, HIT } from "../../../bots/battleships/_champion/chart.ts";
import { DEEP, type Practice, SHORE } from "./practice.ts";

/** How much older games still count after each fit, as the play that they show grows stale. */
const KEPT = 0.98;

export function cluesOf({ chart, truth, afloat, blocksLeft }: Practice): number[] {
  const deep = chart.open.filter((spot) => truth[spot] === DEEP).length;
  const shore = chart.open.filter((spot) => truth[spot] === SHORE);
  const unfound = afloat.filter(({ spots, unhit }) => unhit === spots.length);
  const ofSize = (size: number): number => unfound.filter(({ unhit }) => unhit === size).length;
  const smallness = unfound.reduce((total, { unhit }) => total + 1 / (unhit * Math.sqrt(unhit)), 0);
  // Small ships are found late, so more of the water is shot at first.
  const searchShare = smallness / (1 + smallness);
  const searching = Math.sign(unfound.length);
  return [
    1,
    blocksLeft,
    Math.sign(chart.hits.length),
    unfound.length,
    ofSize(1),
    ofSize(2),
    searchShare,
    deep * searchShare,
    deep * searching,
    deep * Math.sign(ofSize(1)),
    shore.length,
    shore.length * searchShare,
    shore.length * searching,
    shore.filter((spot) => countBeside(chart, spot, HIT) > 0).length,
  ];
}

export class Baseline {
  /** The normal equations of least squares, each with its right-hand side last. */
  #equations: number[][];
  #weights: number[];

  constructor(clueCount: number) {
    this.#weights = Array(clueCount).fill(0);
    this.#equations = this.#weights.map(() => Array(clueCount + 1).fill(0));
  }

  shotsLeft(clues: number[]): number {
    return clues.reduce((total, clue, i) => total + clue * this.#weights[i], 0);
  }

  observe(clues: number[], shotsLeft: number): void {
    this.#equations.forEach((equation, i) => {
      for (let j = 0; j < clues.length; j++) equation[j] += clues[i] * clues[j];
      equation[clues.length] += clues[i] * shotsLeft;
    });
  }

  /** Gauss-Jordan elimination. Adding 1 to the diagonal keeps every pivot above 0. */
  fit(): void {
    const rows = this.#equations.map((row, i) => row.with(i, row[i] + 1));
    rows.forEach((pivot, i) => {
      for (const row of rows.filter((other) => other !== pivot)) {
        const factor = row[i] / pivot[i];
        pivot.forEach((term, j) => row[j] -= factor * term);
      }
    });
    this.#weights = rows.map((row, i) => row[rows.length] / row[i]);
    this.#equations = this.#equations.map((row) => row.map((term) => KEPT * term));
  }
}
