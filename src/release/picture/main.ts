/** `deno task picture`: films the journey, a brawl, a review and other games into docs/play.svg. */

import { join } from "node:path";
import { showJourney } from "../../app/challenges/journey.ts";
import { reviewReplay } from "../../app/replay/viewer.ts";
import { gameById } from "../../games/all.ts";
import { judge } from "../../games/challenge.ts";
import { PROGRAM_FOLDER } from "../../platform/paths.ts";
import { addTry } from "../../store/progress.ts";
import { Camera, type Press } from "./camera.ts";
import { type Chapter, toSvg } from "./svg.ts";

const SNAKE = gameById("snake");
const SEED = 4;
/** How many stages of the journey have been played when the film opens. */
const STAGES_PLAYED = 22;

function repeated(press: Press, count: number): Press[] {
  return new Array<Press>(count).fill(press);
}

/** Two bots take turns at the first stages, so the map shows the stars that they really earn. */
async function journey(camera: Camera): Promise<Chapter> {
  const stages = SNAKE.ui.journey!().flatMap(({ stages }) => stages);
  const gameOf = (index: number, bot: string) => ({
    game: SNAKE,
    bots: [bot],
    options: stages[index].settings,
    seed: stages[index].seeds[0],
  });
  for (const [index, stage] of stages.slice(0, STAGES_PLAYED).entries()) {
    const { result } = await camera.record(gameOf(index, index % 2 ? "greedy" : "champion"));
    await addTry(camera.dataFolder, stage, judge(stage, [result]));
  }
  const map = await camera.filmScreen(
    (arcade) => showJourney(arcade, SNAKE),
    [["8", 1500], ...repeated(["down", 700], 4), ["left", 900]],
  );
  const run = await camera.filmGame(gameOf(STAGES_PLAYED, "champion"), {
    from: -70,
    steps: 70,
    stepMs: 60,
    caption: "eat enough, and the exit opens",
  });
  return { title: "JOURNEY", cover: map.at(-1)!.frame, scenes: [map, run] };
}

async function brawl(camera: Camera): Promise<Chapter> {
  const bots = ["duelist", "medium", "greedy", "medium", "medium", "greedy", "medium", "medium"];
  const round = await camera.filmGame({ game: SNAKE, bots, options: { brawl: "on" }, seed: SEED }, {
    from: 15,
    steps: 76,
    stepMs: 80,
    caption: "the walls close in, and the last one alive wins",
  });
  return { title: "BRAWL", cover: round[28].frame, scenes: [round] };
}

async function review(camera: Camera): Promise<Chapter> {
  const recording = await camera.record({
    game: gameById("battlesnake"),
    bots: ["greedy", "greedy", "greedy", "greedy"],
    options: {},
    seed: 12,
  });
  const stills = await camera.filmScreen(
    (arcade) => reviewReplay(arcade, recording),
    [["down", 300], ...repeated(["right", 160], 9), ["right", 4000]],
  );
  return { title: "REVIEW", cover: stills.at(-1)!.frame, scenes: [stills] };
}

async function otherGames(camera: Camera): Promise<Chapter> {
  const gameOf = (id: string, ...bots: string[]) => ({
    game: gameById(id),
    bots,
    options: {},
    seed: SEED,
  });
  const scenes = [
    await camera.filmGame(gameOf("battleships", "champion", "density"), {
      from: 44,
      steps: 6,
      stepMs: 500,
      caption: "a bot shows its odds",
    }),
    await camera.filmGame(gameOf("battlefield", "champion", "medium"), {
      from: 12,
      steps: 3,
      stepMs: 800,
      caption: "two hidden armies",
    }),
    await camera.filmGame(gameOf("cube", "champion"), {
      from: 300,
      steps: 20,
      stepMs: 100,
      caption: "a mirror puzzle against the clock",
    }),
  ];
  return { title: "AND MORE", cover: scenes[0][0].frame, scenes };
}

using camera = new Camera();
const chapters: Chapter[] = [];
for (const film of [journey, brawl, review, otherGames]) chapters.push(await film(camera));
Deno.writeTextFileSync(join(PROGRAM_FOLDER, "docs", "play.svg"), toSvg(chapters));
