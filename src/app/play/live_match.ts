import { type BotFile, findBot } from "../../bots/catalog.ts";
import { BotLoadError, type LaunchOptions, loadBot, type LoadedBot } from "../../bots/load.ts";
import { reasonOf, within } from "../../core/refusal.ts";
import type { GameState } from "../../engine/game_state.ts";
import type { Match } from "../../engine/match.ts";
import type { Seat } from "../../engine/outcome.ts";
import { checkSeats } from "../../engine/params.ts";
import { Playback } from "../../engine/playback.ts";
import { QueuedPlayer } from "../../engine/player.ts";
import {
  type MatchSetup,
  type Occupant,
  type SeatConfig,
  seatKind,
  type StartedMatch,
  startMatch,
} from "../../engine/start_match.ts";
import { NAME_WIDTH, tidyName } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import type { FrameInput } from "../../games/screen.ts";
import { randomHex } from "../../platform/clock.ts";
import type { Origin } from "../../store/saves.ts";
import { cut } from "../../tui/text.ts";
import { GameSaver } from "./game_saver.ts";
import { StepTimes } from "./step_times.ts";

export const OUT_OF_TURN = "It is not your turn.";
const RUN_ID_LENGTH = 12;

/** A game to play in the arcade. */
export interface ArcadeSetup extends MatchSetup<Game> {
  /** The file that it was loaded from. */
  origin?: Origin;
  /** The run that it goes on with. Absent: it starts a new one. */
  run?: string;
  /** A daily run is played in one go, and is not saved. */
  isDaily?: boolean;
}

/** What a person alone is up against: the best score so far, and perhaps the run that made it. */
export interface Rival {
  best: number | null;
  ghost?: Playback;
}

type Source = LoadedBot | QueuedPlayer;

/** A match in the arcade, as all the terminals that show it share it. */
export class LiveMatch implements Disposable {
  readonly game: Game;
  readonly seats: readonly SeatConfig[];
  /** Its id in saves and rankings. */
  readonly run: string;
  readonly started: StartedMatch<Game>;
  readonly match: Match;
  readonly saver: GameSaver;
  rival: Rival = { best: null };
  readonly #sources: readonly Source[];
  readonly #stepTimes = new StepTimes();
  readonly #listeners: (() => void)[] = [];
  #paused = false;

  private constructor(setup: ArcadeSetup, seed: number, sources: Source[], dataFolder: string) {
    this.game = setup.game;
    this.seats = nameSeats(setup.seats, sources);
    this.run = setup.run ?? randomHex(RUN_ID_LENGTH);
    this.started = startMatch({ ...setup, seats: this.seats }, seed, sources);
    this.match = this.started.match;
    this.saver = new GameSaver(dataFolder, { ...setup, run: this.run }, this.match.state);
    this.#sources = sources;
    this.match.observe(this.saver);
    this.match.observe({
      onStep: (_actions, events) => {
        if (events.length > 0) this.#stepTimes.note(this.match.state.steps);
        // A game on a clock is drawn by that clock.
        if (!this.game.realTime) this.#notify();
      },
    });
    this.match.onWake(() => this.#notify());
  }

  /** Bots are started anew for each game, so an edited bot plays at once. */
  static async start(
    setup: ArcadeSetup,
    seed: number,
    options: LaunchOptions & { namedBots?: readonly BotFile[] },
  ): Promise<LiveMatch> {
    const sources: Source[] = [];
    try {
      for (const { kind, bot: label = "" } of setup.seats) {
        if (kind !== "bot") {
          sources.push(new QueuedPlayer());
          continue;
        }
        const file = within(
          `${label} cannot be loaded`,
          () => findBot(label, setup.game, options.namedBots),
        );
        const bot = await loadBot(file, options);
        sources.push(bot);
        if (bot.game !== setup.game) throw new BotLoadError(file, `it plays ${bot.game.id}`);
        checkSeats(label, bot.seats, setup.seats.length);
      }
      return new LiveMatch(setup, seed, sources, options.dataFolder);
    } catch (error) {
      closeBots(sources);
      throw error;
    }
  }

  /** Whether the window that owns the game holds it. */
  get paused(): boolean {
    return this.#paused;
  }

  set paused(paused: boolean) {
    this.#paused = paused;
    this.#notify();
  }

  /** `listener` is called when there may be something new to draw or to play. */
  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  /** `listener` is called at the game's big moments. */
  onBell(listener: () => void): void {
    this.match.observe({
      onStep: (_actions, events) => {
        if (events.some(({ type }) => this.game.bellEvents.includes(type))) listener();
      },
    });
  }

  seatsOf(occupant: Occupant): Seat[] {
    return [...this.seats.keys()].filter((seat) => this.seats[seat].kind === occupant);
  }

  /** Takes a person's action, or says why not. In the match, a mistake would be a fault. */
  give(seat: Seat, action: unknown): string | null {
    const { state } = this.match;
    const queue = this.#queueOf(seat);
    if (!this.game.realTime && queue.length > 0) return OUT_OF_TURN;
    try {
      if (state.mustAct(seat)) queue.push(state.checkAction(seat, action));
      else if (this.game.mayGiveEarly(state, seat, action)) queue.push(action);
      else if (!this.game.realTime) return OUT_OF_TURN;
      return null;
    } catch (error) {
      return reasonOf(error);
    }
  }

  /** The view of `seat`, for the terminal at which the seats of `occupant` are played. */
  frameInput(occupant: Occupant, seat: Seat): FrameInput {
    return {
      state: this.match.state,
      seats: this.seats.map(({ name, kind }) => {
        return { name, kind: seatKind({ kind }), here: kind === occupant };
      }),
      seat,
      best: this.rival.best,
      ghost: this.#ghost(),
      marks: this.started.marks,
      queued: (seat) => this.#queueOf(seat),
      ageOf: (step) => this.#stepTimes.ageOf(step),
    };
  }

  [Symbol.dispose](): void {
    closeBots(this.#sources);
  }

  #ghost(): GameState | undefined {
    const { ghost } = this.rival;
    ghost?.seek(this.match.state.steps);
    return ghost?.atEnd === false ? ghost.state : undefined;
  }

  #queueOf(seat: Seat): unknown[] {
    const source = this.#sources[seat];
    return source instanceof QueuedPlayer ? source.queue : [];
  }

  #notify(): void {
    for (const listener of this.#listeners) listener();
  }
}

function closeBots(sources: readonly Source[]): void {
  for (const source of sources) if (!(source instanceof QueuedPlayer)) source.close();
}

/** A bot goes by its own name unless it was given one for this game. Namesakes are numbered. */
function nameSeats(seats: readonly SeatConfig[], sources: readonly Source[]): SeatConfig[] {
  const names = sources.map((source, seat) => {
    const { name } = seats[seat];
    const isGiven = source instanceof QueuedPlayer || name !== tidyName(source.file.name);
    return isGiven ? tidyName(name) : source.name;
  });
  return names.map((name, seat) => {
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    return { ...seats[seat], name: isShared ? `${cut(name, NAME_WIDTH - 2)} ${seat + 1}` : name };
  });
}
