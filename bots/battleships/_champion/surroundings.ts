/** What the networks are told about a shot. Each figure stays within a few units on any board. */

import { type Chart, countBeside, HIT, MISS, OPEN } from "./chart.ts";

export interface FleetLeft {
  shipsLeft: number;
  blocksLeft: number;
}

/** The figures that are the same for every shot. */
interface Situation {
  fewShips: number;
  /** Of the blocks left, the share beyond one a ship. */
  spareShare: number;
  fewSpare: number;
  crowding: number;
  wounds: number;
  lastShip: number;
}

export interface Surroundings extends Situation {
  /** Above 0 on the commoner colour of a chessboard: the scarcer finds long ships sooner. */
  commonColour: number;
  openBeside: number;
  hitsBeside: number;
  missesBeside: number;
  openAtCorners: number;
  hitsAtCorners: number;
  missesAtCorners: number;
  openTwoAway: number;
  hitsTwoAway: number;
  missesTwoAway: number;
  /** These four sum over the open spots beside the shot. */
  narrowness: number;
  waysOn: number;
  deadEnds: number;
  hitsByOpen: number;
  /** These three sum over the hits beside the shot. */
  openByHits: number;
  hitsByHits: number;
  missesByHits: number;
}

/** Gives a function that describes a shot at an open spot. */
export function surveyor(chart: Chart, fleet: FleetLeft): (spot: number) => Surroundings {
  const { marks, width, sides, open } = chart;
  const corners = [-width - 1, -width + 1, width - 1, width + 1];
  const twoAway = sides.map((side) => 2 * side);
  const colourOf = (spot: number): number => (Math.floor(spot / width) + spot % width) % 2 * 2 - 1;
  const exits = (spot: number): number => countBeside(chart, spot, OPEN);
  const colourBalance = sum(open, (spot) => exits(spot) > 0 ? colourOf(spot) : 0);
  const situation = situationOf(chart, fleet);
  return (spot) => {
    const count = (offsets: number[], mark: number): number =>
      sum(offsets, (offset) => Number(marks[spot + offset] === mark)) / 2;
    const beside = (mark: number, measure: (next: number) => number): number =>
      sum(sides, (side) => marks[spot + side] === mark ? measure(spot + side) : 0);
    return {
      commonColour: Math.max(-1, Math.min(1, colourOf(spot) * colourBalance / 8)),
      openBeside: count(sides, OPEN),
      hitsBeside: count(sides, HIT),
      missesBeside: count(sides, MISS),
      openAtCorners: count(corners, OPEN),
      hitsAtCorners: count(corners, HIT),
      missesAtCorners: count(corners, MISS),
      openTwoAway: count(twoAway, OPEN),
      hitsTwoAway: count(twoAway, HIT),
      missesTwoAway: count(twoAway, MISS),
      narrowness: beside(OPEN, (next) => 1 / exits(next)),
      waysOn: beside(OPEN, (next) => exits(next) - 1) / 6,
      deadEnds: beside(OPEN, (next) => Number(exits(next) === 1)),
      hitsByOpen: beside(OPEN, (next) => countBeside(chart, next, HIT)) / 2,
      openByHits: beside(HIT, exits) / 3,
      hitsByHits: beside(HIT, (next) => countBeside(chart, next, HIT)) / 2,
      missesByHits: beside(HIT, (next) => countBeside(chart, next, MISS)) / 2,
      ...situation,
    };
  };
}

function situationOf({ open, hits }: Chart, { shipsLeft, blocksLeft }: FleetLeft): Situation {
  const spareBlocks = blocksLeft - shipsLeft;
  return {
    fewShips: 1 / shipsLeft,
    spareShare: spareBlocks / blocksLeft,
    fewSpare: 1 / (1 + spareBlocks),
    crowding: blocksLeft / open.length,
    wounds: hits.length / (hits.length + 2),
    lastShip: Number(shipsLeft === 1),
  };
}

function sum(values: readonly number[], measure: (value: number) => number): number {
  return values.reduce((total, value) => total + measure(value), 0);
}
