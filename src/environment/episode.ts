/** One game of a training environment, in which the client plays some seats and bots the others. */

import { Refusal } from "../core/refusal.ts";
import type { Settings } from "../core/settings.ts";
import type { GameState } from "../engine/game_state.ts";
import type { Seat } from "../engine/outcome.ts";
import { type Player, type PlayerSource, QueuedPlayer } from "../engine/player.ts";
import { faultsOf, loadFaultOf } from "../engine/result.ts";
import {
  type Recording,
  type SeatConfig,
  type StartedMatch,
  startMatch,
} from "../engine/start_match.ts";
import type { Game } from "../games/game.ts";
import type { Encoder } from "../games/observation.ts";

/** What all the episodes of an environment share. */
export interface EpisodeSetup {
  game: Game;
  settings: Settings;
  encoder: Encoder;
  seats: readonly SeatConfig[];
  /** The seats whose actions come from the client. */
  clientSeats: readonly Seat[];
  /** Saves the replay of each game that is played to its end. Null if none is wanted. */
  record: ((recording: Recording<Game>) => Promise<unknown>) | null;
  /** Is told of each fault of a bot. */
  onFault(seat: Seat, message: string): void;
}

/** Whether `seat` will never act again. */
export function isOut(state: GameState, seat: Seat, { isSimultaneous }: Encoder): boolean {
  if (state.outcome !== null) return true;
  return isSimultaneous ? !state.mustAct(seat) : state.hasForfeited(seat);
}

/** An episode that is played as a match, which seats the bots, judges faults and records. */
export class Episode {
  readonly state: GameState;
  readonly #setup: EpisodeSetup;
  readonly #started: StartedMatch<Game>;
  readonly #players: Player[] = [];
  #hasEnded = false;

  /** `bots` is by seat, with null for the client's seats. */
  constructor(setup: EpisodeSetup, seed: number, bots: readonly (PlayerSource | null)[]) {
    const { game, settings, seats, record } = setup;
    const sources = bots.map((bot): PlayerSource => ({
      createPlayer: (context) =>
        this.#players[context.seat] = bot?.createPlayer(context) ?? new QueuedPlayer(),
    }));
    this.#setup = setup;
    this.#started = startMatch(
      { game, settings, seats, keepsMarks: record !== null },
      seed,
      sources,
    );
    this.state = this.#started.match.state;
  }

  /** Plays one step with the client's `actions`, which are by seat, and then lets the bots play. */
  async play(actions: readonly unknown[]): Promise<void> {
    for (const seat of this.#setup.clientSeats) {
      if (this.state.mustAct(seat)) (this.#players[seat] as QueuedPlayer).queue.push(actions[seat]);
    }
    await this.#advance();
    await this.playBots();
  }

  /** Plays until a seat of the client must act, or all of them are out. */
  async playBots(): Promise<void> {
    const { clientSeats } = this.#setup;
    while (this.#hasClient() && !clientSeats.some((seat) => this.state.mustAct(seat))) {
      await this.#advance();
    }
  }

  /** Tells the bots that the game is over. They finish it among themselves only for a replay. */
  async end(): Promise<void> {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    const { match, recording } = this.#started;
    const { record, seats, clientSeats, onFault } = this.#setup;
    if (match.result === null && (record === null || this.#hasClient())) {
      const { scores, steps } = this.state;
      const result = { winner: null, scores, steps, end: "abandoned" };
      await Promise.all(this.#players.map((player, seat) => player.end({ ...result, seat })));
      return;
    }
    const result = await match.run();
    const failure = loadFaultOf(result);
    if (failure !== undefined) {
      throw new Refusal(`${seats[failure.seat].bot} cannot be started: ${failure.message}`);
    }
    for (const { seat, kind, message } of faultsOf(result)) {
      if (!clientSeats.includes(seat)) onFault(seat, `${kind}: ${message}`);
    }
    await record?.(recording());
  }

  #hasClient(): boolean {
    const { clientSeats, encoder } = this.#setup;
    return clientSeats.some((seat) => !isOut(this.state, seat, encoder));
  }

  async #advance(): Promise<void> {
    const { match } = this.#started;
    while (!match.advance()) await new Promise<void>((resolve) => match.onWake(resolve));
  }
}
