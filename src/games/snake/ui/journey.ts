import type { JourneyGroup } from "../../ui.ts";
import { REGIONS, STAGE_COUNT, stageAt } from "../journey/mod.ts";

export function journey(): JourneyGroup[] {
  const stages = Array.from({ length: STAGE_COUNT }, (_, index) => stageAt(index + 1));
  return REGIONS.map((region) => ({
    name: region.name,
    colour: region.wall,
    background: region.floor,
    stages: stages.filter((stage) => stage.region === region)
      .map(({ number, name, hint, stars }) => ({
        id: `snake/stage/${number}`,
        title: name,
        hint,
        game: "snake",
        settings: { stage: `${number}` },
        seeds: [number],
        goal: { kind: "clear" },
        stars,
      })),
  }));
}
