import { Fault } from "../engine/player.ts";
import { stoppedFault } from "./connection.ts";

/** After this many games an instance is replaced, which bounds the list of its seeds. */
const MOST_GAMES = 100_000;

/** One running copy of a bot: a program's process, or a module's realm in a sandbox. */
export interface Instance {
  readonly isAlive: boolean;
  close(): void;
}

/**
 * Keeps a bot's instance from one game to the next, since starting another is slow. No instance
 * plays a seed twice, so a bot cannot remember a hidden fleet.
 */
export class InstanceKeeper<Kept extends Instance> {
  current: Kept;
  readonly #open: () => Promise<Kept | Fault>;
  readonly #seeds = new Set<number>();
  #isClosed = false;

  constructor(first: Kept, open: () => Promise<Kept | Fault>) {
    this.current = first;
    this.#open = open;
  }

  /** Whether a game of `seed` can start without a new instance. */
  isReadyFor(seed: number): boolean {
    const seeds = this.#seeds;
    return seeds.size === 0 ||
      (this.current.isAlive && !seeds.has(seed) && seeds.size < MOST_GAMES);
  }

  /**
   * Starts a game of `seed` by calling `greet`. What an instance did after an earlier game, such as
   * leaving or spinning, must not cost it this one, so a used one that fails is replaced.
   */
  async start(seed: number, greet: () => Promise<Fault | null>): Promise<Fault | null> {
    if (!this.isReadyFor(seed)) return await this.startAfresh(seed, greet);
    const isUsed = this.#seeds.size > 0;
    this.#seeds.add(seed);
    const fault = await greet();
    const isBroken = fault !== null && (fault.kind === "load" || !this.current.isAlive);
    return isUsed && isBroken ? await this.startAfresh(seed, greet) : fault;
  }

  /** Starts a game of `seed` in a new instance. */
  async startAfresh(seed: number, greet: () => Promise<Fault | null>): Promise<Fault | null> {
    this.current.close();
    const opened = this.#isClosed ? stoppedFault() : await this.#open();
    if (opened instanceof Fault) return opened;
    this.current = opened;
    if (this.#isClosed) opened.close();
    this.#seeds.clear();
    this.#seeds.add(seed);
    return await greet();
  }

  close(): void {
    this.#isClosed = true;
    this.current.close();
  }
}
