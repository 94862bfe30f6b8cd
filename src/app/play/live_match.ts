import type { BotFile } from "../../bots/bot_file.ts";
import { findBot } from "../../bots/catalog.ts";
import { BotLoadError, type LaunchOptions, loadBot, type LoadedBot } from "../../bots/load.ts";
import { reasonOf, withContext } from "../../core/refusal.ts";
import type { GameState } from "../../engine/game_state.ts";
import type { Match } from "../../engine/match.ts";
import type { Seat } from "../../engine/outcome.ts";
import { checkSeats } from "../../engine/params.ts";
import { Playback } from "../../engine/playback.ts";
import {
  type Answer,
  Fault,
  type Player,
  type PlayerContext,
  QueuedPlayer,
} from "../../engine/player.ts";
import { type MatchSetup, type StartedMatch, startMatch } from "../../engine/start_match.ts";
import { distinctNames, tidyName } from "../../formats/names.ts";
import type { SavedSeat } from "../../formats/save.ts";
import type { Game } from "../../games/game.ts";
import type { FrameInput } from "../../games/screen.ts";
import { randomHex } from "../../platform/clock.ts";
import type { Origin } from "../../store/saves.ts";
import type { BotQuota } from "./bot_quota.ts";
import type { SeriesScore } from "./series_score.ts";
import { StepTimes } from "./step_times.ts";

export const OUT_OF_TURN = "It is not your turn.";
const RUN_ID_LENGTH = 12;

/** A game to play in the arcade. */
export interface ArcadeSetup extends MatchSetup<Game> {
  seats: readonly SavedSeat[];
  /** The file that it was loaded from. */
  origin?: Origin;
  /** The id of the run that it continues, as in `LiveMatch.run`. Absent: it starts a new one. */
  run?: string;
  /** A challenge is played in one go, and is not saved. */
  isChallenge?: boolean;
}

/** What a person alone is up against: the best score so far, and perhaps the run that made it. */
interface ScoreToBeat {
  best: number | null;
  ghost?: Playback;
}

/** How bots are started. */
export interface Launch extends LaunchOptions {
  /** The bots that the command line has named. A program or a server plays only if it is here. */
  namedBots?: readonly BotFile[];
  /** Absent: any bot may play. */
  quota?: BotQuota;
}

/** A person's seat, as the match sees it: a queue of the actions that they have given. */
class Person extends QueuedPlayer {
  hasLeft = false;
  /** The move that is played at the first step, unless the person has given one by then. */
  firstMove: unknown;
  /** In a game of turns, the action that the match has taken and that waits for other seats'. */
  taken: unknown[] = [];
  takenAt = -1;
  #state!: GameState;

  override createPlayer(context: PlayerContext): Player {
    this.#state = context.state;
    return this;
  }

  override take(): Answer {
    [this.taken, this.takenAt] = [this.queue.slice(0, 1), this.#state.steps];
    if (this.queue.length === 0 && this.firstMove !== undefined) this.queue.push(this.firstMove);
    this.firstMove = undefined;
    return this.hasLeft ? new Fault("exit", "left the game") : super.take();
  }
}

type Source = LoadedBot | Person;

/** A match with its players: the bots that were loaded for it, and the people's queued actions. */
export class LiveMatch implements Disposable {
  readonly game: Game;
  readonly seats: readonly SavedSeat[];
  /** The id of this run: one game from start to end, however often it is saved and loaded. */
  readonly run: string;
  readonly started: StartedMatch<Game>;
  readonly match: Match;
  toBeat: ScoreToBeat = { best: null };
  series: SeriesScore | null = null;
  readonly #sources: readonly Source[];
  readonly #stepTimes = new StepTimes();
  /** The bots, and their places in the quota. */
  readonly #resources: DisposableStack;

  private constructor(
    setup: ArcadeSetup,
    seed: number,
    sources: Source[],
    resources: DisposableStack,
  ) {
    this.game = setup.game;
    this.seats = nameSeats(setup, sources);
    this.run = setup.run ?? randomHex(RUN_ID_LENGTH);
    this.started = startMatch({ ...setup, seats: this.seats }, seed, sources);
    this.match = this.started.match;
    this.#sources = sources;

    for (const [seat, source] of sources.entries()) {
      if (source instanceof Person && this.match.state.steps === 0) {
        source.firstMove = this.game.firstMove(this.match.state, seat);
      }
    }
    this.match.observe({
      onStep: (_actions, events) => {
        if (events.length > 0) this.#stepTimes.note(this.match.state.steps);
      },
    });
    // The resources are taken over last, so that the caller frees them if the game cannot start.
    this.#resources = resources.move();
  }

  /** Starts a match. Its bots are loaded afresh, so that an edited bot plays at once. */
  static async start(setup: ArcadeSetup, seed: number, options: Launch): Promise<LiveMatch> {
    const sources: Source[] = [];
    const labels = setup.seats.filter(({ kind }) => kind === "bot").map(({ bot = "" }) => bot);
    using resources = new DisposableStack();
    if (options.quota) resources.defer(options.quota.reserve(setup.game, labels));
    for (const { kind, bot: label = "" } of setup.seats) {
      if (kind !== "bot") {
        sources.push(new Person());
        continue;
      }
      const file = withContext(
        `${label} cannot be loaded`,
        () => findBot(label, setup.game, options.namedBots),
      );
      const bot = resources.adopt(await loadBot(file, options), (bot) => bot.close());
      if (bot.game !== setup.game) throw new BotLoadError(file, `it plays ${bot.game.id}`);
      checkSeats(label, bot.seats, setup.seats.length);
      sources.push(bot);
    }
    return new LiveMatch(setup, seed, sources, resources);
  }

  /** The person in `seat` loses at their next move. */
  forfeit(seat: Seat): void {
    const source = this.#sources[seat];
    if (source instanceof Person) source.hasLeft = true;
  }

  /** Whether `seat` plays no more: it has lost a game in real time, or forfeited one of turns. */
  isOut(seat: Seat): boolean {
    const { state } = this.match;
    return this.game.realTime ? !state.mustAct(seat) : state.hasForfeited(seat);
  }

  /** Whether the game cannot go on until `seat` has acted. */
  waitsFor(seat: Seat): boolean {
    return this.match.state.mustAct(seat) &&
      (this.game.realTime || this.#givenBy(seat).length === 0);
  }

  /** Queues a person's action, or says why not. It is checked here, as the match would fault it. */
  give(seat: Seat, action: unknown): string | null {
    const { state } = this.match;
    const queue = this.#queueOf(seat);
    if (!this.game.realTime && this.#givenBy(seat).length > 0) return OUT_OF_TURN;
    try {
      if (state.mustAct(seat)) queue.push(state.checkAction(seat, action));
      else if (this.game.mayGiveEarly(state, seat, action)) queue.push(action);
      else if (!this.game.realTime) return OUT_OF_TURN;
      return null;
    } catch (error) {
      return reasonOf(error);
    }
  }

  /** The view of `seat`, for the terminal at which the seats in `here` are played. */
  frameInput(here: readonly Seat[], seat: Seat): FrameInput {
    return {
      state: this.match.state,
      seats: this.seats.map(({ name, kind }, seat) => ({
        name,
        kind,
        here: here.includes(seat),
        ...(this.series?.goal && { wins: this.series.count(seat) }),
      })),
      seat,
      best: this.toBeat.best,
      ghost: this.#ghost(),
      marks: this.started.marks,
      queued: (seat) => this.#givenBy(seat),
      ageOf: (step) => this.#stepTimes.ageOf(step),
    };
  }

  [Symbol.dispose](): void {
    this.#resources.dispose();
  }

  #ghost(): GameState | undefined {
    const { ghost } = this.toBeat;
    ghost?.seek(this.match.state.steps);
    return ghost?.atEnd === false ? ghost.state : undefined;
  }

  /** The actions that a person has given and the game has not yet played. */
  #givenBy(seat: Seat): unknown[] {
    const source = this.#sources[seat];
    const isHeld = source instanceof Person && !this.game.realTime &&
      source.takenAt === this.match.state.steps;
    return isHeld ? [...source.taken, ...source.queue] : this.#queueOf(seat);
  }

  #queueOf(seat: Seat): unknown[] {
    const source = this.#sources[seat];
    return source instanceof Person ? source.queue : [];
  }
}

/** Names the seats. A bot keeps its own name unless it was given one. */
function nameSeats({ seats, game }: ArcadeSetup, sources: readonly Source[]): SavedSeat[] {
  const names = sources.map((source, seat) => {
    const { name } = seats[seat];
    const isGiven = source instanceof Person || name !== tidyName(source.file.name);
    return isGiven ? tidyName(name) : source.name;
  });
  return distinctNames(game, names).map((name, seat) => ({ ...seats[seat], name }));
}
