import type { Feature } from "./features.ts";

/**
 * Each feature's weight for the shorter snake, for equals and for the longer: first on an empty
 * board, then on a crowded one. tests/training/battlesnake fits them to self-play.
 */
export const WEIGHTS: Record<Feature, number[]> = {
  longer: [289, 289, 289, 289, -959, 1711],
  lead: [1580, 1580, 1580, 1580, 2117, 1990],
  cells: [-744, -2838, -1181, -1067, -1983, -2282],
  rootCells: [2239, 5848, 2467, 2458, 3530, 4717],
  bodyCells: [-135, 11, -124, 143, 54, 31],
  edgeCells: [-460, -401, -283, -306, 16, -307],
  nearCells: [-55, 77, 70, -34, -16, 167],
  food: [64, 464, -35, 532, -13, -29],
  foodNearness: [254, 62, 705, 431, 381, 105],
  noExit: [29, -87, 119, 287, 33, -8],
  exitSteps: [-111, 215, -118, 515, -23, 163],
  shutIn: [-1024, -1759, -751, -380, -2704, -3396],
  stepsLeft: [1530, 1589, 1310, -126, 3577, 2148],
  onEdge: [-73, 121, 57, -15, 0, 106],
  margin: [-27, -2, 85, -90, 78, -127],
  health: [-99, 660, -32, 556, -147, 223],
  pressure: [-97, -97, -97, -97, 142, -395],
};
