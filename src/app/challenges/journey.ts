/** The journey: a map of stages, each of which opens the next. */

import { progressIn } from "../../formats/progress.ts";
import type { Verdict } from "../../games/challenge.ts";
import type { Game } from "../../games/game.ts";
import { starSpan } from "../../games/stars.ts";
import type { JourneyStage } from "../../games/ui.ts";
import { addTry, progressOrNone } from "../../store/progress.ts";
import type { Span } from "../../tui/canvas.ts";
import { clicked, keyOf } from "../../tui/input.ts";
import type { Look } from "../../tui/look.ts";
import { clamp } from "../../tui/numbers.ts";
import { stillInput } from "../play/playfield.ts";
import { playSeries } from "../play/series.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, showWarnings } from "../shell/dialogs.ts";
import { aboveFooter, type Scene } from "../shell/stage.ts";
import { drawMap } from "./journey_map.ts";
import { stopsOf } from "./journey_stops.ts";
import { demoSetup, playChallenge, setupOf, type TryReport } from "./play_challenge.ts";

/** Shows the map until the player leaves it. `game` must have a journey. */
export async function showJourney(arcade: Arcade, game: Game): Promise<void> {
  const groups = game.ui.journey!();
  const createFrame = game.createScreen(arcade.preferences(game));
  let stops = stopsOf(game, arcade.dataFolder);
  let selected = Math.max(0, stops.findIndex(({ stars }) => stars === 0));
  const scene: Scene = (canvas) => {
    const { stage, isOpen, stars } = stops[selected];
    const { settings } = setupOf(game, stage, []);
    const state = game.start(settings, stage.seeds[0], ["person"]);
    // Over a person's board the game writes the title, and cuts it in so little room. The caption
    // has it in full, so the preview shows a bot without a name.
    const preview = createFrame(stillInput(state, [{ name: "", kind: "bot", here: false }]));
    drawMap(aboveFooter(canvas), groups, stops, selected, preview.draw);
    return [
      ["←↑↓→", "choose"],
      [`1-${stops.length}`, "go to"],
      isOpen && ["Enter", "play"],
      stars > 0 && ["W", `watch the ${game.bots.demoBot}`],
      ["Esc", "back"],
    ];
  };
  const backdrop: Backdrop = (canvas) => void scene(canvas);
  const row = groups[0].stages.length;
  const moves: Record<string, number> = { left: -1, right: 1, up: -row, down: row };
  let typed = 0;
  while (true) {
    await showWarnings(arcade, backdrop);
    const input = await arcade.stage.input(scene);
    const [key, hit] = [keyOf(input), clicked(input, "stage")?.[0]];
    if (key === "escape") return;
    typed = stageNumber(typed, key, stops.length);
    if (typed > 0) selected = typed - 1;
    const isChosen = key === "enter" || key === " " || hit === selected;
    selected = hit ?? clamp(selected + (moves[key] ?? 0), 0, stops.length - 1);
    if (key === "w" && stops[selected].stars > 0) {
      const { stage } = stops[selected];
      await playSeries(arcade, demoSetup(game, stage), backdrop, { seed: stage.seeds[0] });
    }
    if (!isChosen || !stops[selected].isOpen) continue;
    const play = (): Promise<string> =>
      playStage(arcade, game, stops[selected].stage, selected + 1 < stops.length);
    while (await play() === "next") selected++;
    stops = stopsOf(game, arcade.dataFolder);
  }
}

/** Adds the digit `key` to the number typed so far, or starts a new one. Any other key gives 0. */
function stageNumber(typed: number, key: string, count: number): number {
  if (!/^\d$/.test(key)) return 0;
  return [10 * typed + Number(key), Number(key)].find((number) => number <= count) ?? 0;
}

function playStage(
  arcade: Arcade,
  game: Game,
  stage: JourneyStage,
  hasNext: boolean,
): Promise<string> {
  const { dataFolder } = arcade;
  return playChallenge(arcade, {
    game,
    challenge: stage,
    intro: `${stage.title.toUpperCase()}: ${stage.hint}`,
    ghost: { folder: dataFolder, name: stage.id },
    async record(_result, verdict): Promise<TryReport> {
      const before = progressIn(progressOrNone(dataFolder), stage.id).best;
      await addTry(dataFolder, stage, verdict);
      if (!verdict?.passed) return { lines: [] };
      const lines = clearedLines(stage, verdict, before, arcade.stage.look);
      return hasNext
        ? { lines, items: [["NEXT", "next"]] }
        : { lines: [...lines, "The journey's end!"] };
    },
  });
}

function clearedLines(
  stage: JourneyStage,
  { stars, total }: Verdict,
  best: number | null,
  look: Look,
): Span[] {
  const limit = stage.stars.at(stars - 1);
  const record: Span = total < (best ?? 0)
    ? [`NEW BEST by ${best! - total}`, { fg: look.theme.warning, bold: true }]
    : `Your best is ${best}.`;
  return [
    starSpan(stars, look),
    ...limit === undefined ? [] : [`${limit} earns another.`],
    ...best === null ? [] : [record],
  ];
}
