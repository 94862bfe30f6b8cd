import { reasonOf } from "../../core/refusal.ts";
import type { Listener } from "../../net/listener.ts";
import { LoadFailure, type Timing } from "../../engine/contestant.ts";
import { Recorder } from "../../engine/replay.ts";
import type { Recording } from "../../store/replays.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, tell } from "../shell/dialogs.ts";
import { gameOver } from "./game_over.ts";
import { Lineup } from "./lineup.ts";
import { Pace } from "./pace.ts";
import type { MatchSetup } from "./setup.ts";
import { Session } from "./session.ts";

export interface SeriesOptions {
  /** Until this many have ended, one game follows another without a question. */
  games?: number;
  /** Every game has this seed, in place of the arcade's next. */
  seed?: number;
  pace?: Pace;
  onEnd?(recording: Recording, timings: readonly Timing[]): Promise<void>;
}

/** Plays `setup` again and again, until the player goes back to the menu. */
export async function playSeries(
  arcade: Arcade,
  setup: MatchSetup,
  backdrop: Backdrop,
  options: SeriesOptions = {},
): Promise<void> {
  const warnings = setup.resume?.warnings ?? [];
  if (warnings.length > 0) await tell(arcade.stage, backdrop, "WARNING", ...warnings);
  try {
    await playGames(arcade, setup, options);
  } catch (error) {
    const reason = error instanceof LoadFailure ? error.message : reasonOf(error);
    await tell(arcade.stage, backdrop, "CANNOT START", reason);
  }
}

async function playGames(arcade: Arcade, setup: MatchSetup, options: SeriesOptions): Promise<void> {
  const { games = 1, pace = new Pace() } = options;
  using doorway = await openDoorway(arcade, setup);
  for (let ended = 0;; setup = { ...setup, resume: undefined }) {
    const seed = options.seed ?? arcade.nextSeed();
    const state = openingState(setup, seed);
    using lineup = await Lineup.gather(arcade, setup, seed);
    const recorder = new Recorder(setup.game.rules, setup.settings, state);
    const session = new Session(arcade, {
      setup,
      lineup,
      state,
      pace,
      doorway,
      onStep: recorder.onStep,
    });
    const ending = await session.play();
    if (ending === "exit") return;
    if (ending === "restart") continue;
    const told = session.match.announce().then(() => arcade.stage.wake());
    const recording = {
      ...recorder.finish(seed, session.match.result!, lineup.log.lines),
      game: setup.game,
      seats: setup.seats.map((config, seat) => ({ ...config, name: lineup.seats[seat].name })),
    };
    arcade.stage.show((canvas) => (session.field.draw(canvas), []));
    await options.onEnd?.(recording, lineup.timings);
    const next = await gameOver(arcade, recording, session.field, ++ended < games);
    if (next === "menu") return;
    await told;
  }
}

async function openDoorway(
  { dataFolder, stage }: Arcade,
  setup: MatchSetup,
): Promise<Listener | null> {
  if (!setup.seats.some(({ kind }) => kind === "window")) return null;
  // Loaded late, to keep it out of the way of the first screen.
  const { Listener } = await import("../../net/listener.ts");
  return new Listener(dataFolder, setup.game.id, () => stage.wake());
}

function openingState(
  { game: { rules }, settings, seats, resume }: MatchSetup,
  seed: number,
): unknown {
  const options = rules.parseOptions(settings);
  if (resume !== undefined) return rules.load(resume.state, options);
  return rules.start(options, seed, seats.map(({ kind }) => kind === "bot" ? "bot" : "person"));
}
