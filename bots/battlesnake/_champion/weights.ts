import type { Feature } from "./features.ts";

/**
 * Each feature's weight for the shorter snake, for equals and for the longer: first on an empty
 * board, then on a crowded one. Fitted to the champion's games against itself.
 */
export const WEIGHTS: Record<Feature, number[]> = {
  longer: [0, 0, 0, 0, -142, 1138],
  rootLead: [0, 0, 0, 0, 1207, 1297],
  lead: [0, 0, 0, 0, -709, -812],
  cells: [-524, -1573, 69, -203, -1501, -1650],
  rootCells: [2017, 3840, 467, 489, 2537, 3352],
  bodyCells: [-211, 61, -189, 254, 18, 141],
  edgeCells: [-341, -373, -376, -270, -244, -176],
  nearCells: [19, 58, 176, 69, 45, 87],
  food: [24, 425, -133, 385, 15, -42],
  foodNearness: [370, 89, 861, 389, 348, 104],
  noExit: [15, -69, -378, 159, -1251, 67],
  exitSteps: [-5, 165, -183, 660, -43, 176],
  shutIn: [176, -1125, 158, -1004, -860, -2164],
  onEdge: [-40, 46, 85, -9, 7, 78],
  margin: [-63, -85, -69, 55, 33, -230],
  health: [-127, 756, 9, 178, 159, -241],
  hunger: [107, -1306, -47, 8, -211, -725],
  pressure: [0, 0, 0, 0, 93, -370],
};
