/** The stages of the journey. Stored progress goes by their numbers, so new ones go at the end. */

import { cavern } from "./cavern.ts";
import { glacier } from "./glacier.ts";
import { lagoon } from "./lagoon.ts";
import { meadow } from "./meadow.ts";
import { ruins } from "./ruins.ts";
import { readStage, type Region, type Stage } from "./stage.ts";
import { volcano } from "./volcano.ts";

export const REGIONS: readonly Region[] = [meadow, lagoon, cavern, ruins, glacier, volcano];
export const STAGE_COUNT: number = REGIONS.flatMap(({ stages }) => stages).length;

/** A cache of the stages that have been read, since most runs need none of them. */
const known: Stage[] = [];

/** Returns a stage by its number, from 1 to `STAGE_COUNT`. */
export function stageAt(number: number): Stage {
  if (number in known) return known[number];
  const designs = REGIONS.flatMap((region) => region.stages.map((design) => ({ design, region })));
  return known[number] = readStage(designs[number - 1].design, designs[number - 1].region, number);
}
