/** The games of one training environment, which are stepped together. */

import { Random } from "../core/random.ts";
import { ensure } from "../core/schema.ts";
import type { GameState } from "../engine/game_state.ts";
import type { PlayerSource } from "../engine/player.ts";
import { Block, STATUS } from "./block.ts";
import { Episode, type EpisodeSetup } from "./episode.ts";

/** In place of an action's number, these leave a game as it is, or start its next episode. */
export const HOLD = -1;
export const RESTART = -2;

/** The stream of a seed from which the later seeds are drawn. The rules and the bots use others. */
const SEED_STREAM = 100;

export class Batch {
  readonly block: Block;
  readonly states: GameState[] = [];
  readonly #setup: EpisodeSetup;
  readonly #bots: readonly (readonly (PlayerSource | null)[])[];
  readonly #episodes: Episode[] = [];
  #seeds: Random[] = [];
  /** The actions of one game, by seat. The list is used again for each game. */
  readonly #actions: unknown[];
  /** Without bots, faults and replays there is nothing for a match to do, and it would be slow. */
  readonly #needsMatch: boolean;

  /** `bots` is by game and then by seat, with null for the client's seats. */
  constructor(setup: EpisodeSetup, bots: readonly (readonly (PlayerSource | null)[])[]) {
    const { encoder, seats, clientSeats, record } = setup;
    this.block = new Block(setup, bots.length);
    this.#setup = setup;
    this.#bots = bots;
    this.#actions = seats.map(() => null);
    this.#needsMatch = !encoder.isSimultaneous || clientSeats.length < seats.length ||
      record !== null;
  }

  /** Starts each game from its seed. The seeds of its later episodes follow from that one. */
  async reset(seeds: readonly number[]): Promise<void> {
    const games = this.#bots.length;
    ensure(seeds.length === games, `found ${seeds.length} seeds for ${games} games`);
    this.#seeds = seeds.map((seed) => Random.fromSeed(seed, SEED_STREAM));
    await Promise.all(seeds.map((seed, game) => this.#start(game, seed)));
  }

  /** `choices` has an action's number, `HOLD` or `RESTART` for each entry of the block. */
  async step(choices: Int32Array): Promise<void> {
    ensure(this.states.length > 0, "the games have not been reset");
    ensure(choices.length === this.block.statuses.length, "the number of actions is wrong");
    await Promise.all(this.#stepAll(choices));
  }

  /** Returns a promise for each game that is not done at once. */
  #stepAll(choices: Int32Array): Promise<void>[] {
    const waits: Promise<void>[] = [];
    for (let game = 0; game < this.states.length; game++) {
      const wait = choices[game] === RESTART
        ? this.#start(game, this.#seeds[game].below(2 ** 32))
        : this.#play(game, choices);
      if (wait !== null) waits.push(wait);
    }
    return waits;
  }

  #start(game: number, seed: number): Promise<void> | null {
    if (this.#needsMatch) return this.#startMatch(game, seed);
    const state = this.states[game] = this.#setup.encoder.start(seed);
    this.block.begin(game, state);
    this.block.show(game, state);
    return null;
  }

  async #startMatch(game: number, seed: number): Promise<void> {
    await this.#episodes[game]?.end();
    const episode = this.#episodes[game] = new Episode(this.#setup, seed, this.#bots[game]);
    this.block.begin(game, this.states[game] = episode.state);
    await this.#showAfter(game, episode.playBots());
  }

  #play(game: number, choices: Int32Array): Promise<void> | null {
    if (!this.#readActions(game, choices)) return null;
    if (this.#needsMatch) return this.#showAfter(game, this.#episodes[game].play(this.#actions));
    this.states[game].step(this.#actions);
    this.block.show(game, this.states[game]);
    return null;
  }

  /** Fills `#actions`. Returns false if the game is held, or no seat of the client must act. */
  #readActions(game: number, choices: Int32Array): boolean {
    const { clientSeats, encoder: { actions } } = this.#setup;
    let anyActs = false;
    for (let index = 0; index < clientSeats.length; index++) {
      const entry = index * this.states.length + game;
      const acts = this.block.statuses[entry] === STATUS.acts;
      if (acts && choices[entry] === HOLD) return false;
      this.#actions[clientSeats[index]] = acts ? actions[choices[entry]] : null;
      anyActs ||= acts;
    }
    return anyActs;
  }

  async #showAfter(game: number, playing: Promise<void>): Promise<void> {
    await playing;
    if (!this.block.show(game, this.states[game])) await this.#episodes[game].end();
  }
}
