import { FEATURES, measure } from "./features.ts";
import { countCells } from "./grid.ts";
import type { Position, Snake } from "./position.ts";
import type { Territory } from "./territory.ts";

/**
 * What is measured among three snakes or more, in the order in which `measureInCrowd` writes it.
 * Harm to one of several rivals helps the others too, so only the champion's own side is measured.
 */
export const CROWD_FEATURES = [
  ...FEATURES, // against the nearest rival
  "constant",
  "rivals", // the log of their number
  "shorter", // 1 if the nearest rival is longer
  "leadOnLongest", // levelling off, and below 0 when behind
  "leadOnMean",
  "rootShare", // the root of its territory, as a share of an equal part of the board
  "cramped", // from 1 with no territory, falling fast
  "threat", // how near the heads are that it would not survive meeting
  "threatOnEdge", // the same, if its head is beside a wall
  "company", // how near all heads are but the nearest
] as const;

export type CrowdFeature = typeof CROWD_FEATURES[number];

/** Writes the features of the champion, which holds `territory`. */
export function measureInCrowd(
  features: Float64Array,
  position: Position,
  nearest: Snake,
  territory: Territory,
): void {
  const { grid, snakes, living } = position;
  const me = snakes[0];
  let longest = 0, lengths = 0, threat = 0, company = 0;
  for (let i = 1; i < snakes.length; i++) {
    const rival = snakes[i];
    if (!rival.isAlive) continue;
    const nearness = 4 / (2 + grid.distance(me.head, rival.head));
    longest = Math.max(longest, rival.length);
    lengths += rival.length;
    if (rival.length >= me.length) threat += nearness * nearness;
    if (rival !== nearest) company += nearness * nearness;
  }
  const cells = countCells(territory.cells);
  measure(features, position, me, nearest, territory);
  let i = FEATURES.length;
  features[i++] = 1;
  features[i++] = Math.log(living - 1);
  features[i++] = me.length < nearest.length ? 1 : 0;
  features[i++] = levelled(me.length - longest);
  features[i++] = levelled(me.length - lengths / (living - 1));
  features[i++] = Math.sqrt(cells * living / grid.area);
  features[i++] = 4 / (4 + cells);
  features[i++] = threat;
  features[i++] = grid.margin[me.head] === 0 ? threat : 0;
  features[i++] = company;
}

function levelled(lead: number): number {
  return lead / (Math.abs(lead) + 6);
}
