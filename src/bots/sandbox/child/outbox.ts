import { writeAll } from "../../../platform/streams.ts";
import { FIRST_MOVE_CODE, MESSAGE_PREFIX } from "../protocol.ts";

const [LOCK, SENT, BUSY, AWAKE_MS, BEATS, LIMIT_MS] = [0, 1, 2, 3, 4, 5];
const FLAG_COUNT = 6;
const HEADER_BYTES = 4 * FLAG_COUNT;
const RING_SIZE = 2 ** 15;

/** The function is bound now, before a bot can replace it. */
const stdout = { writeSync: Deno.stdout.writeSync.bind(Deno.stdout) };
const decoder = new TextDecoder();

/**
 * Writes a sandbox's messages. Moves made while running ahead wait in memory that the watchdog
 * shares, so they still get out when the bot then hangs, and the fault names the right step.
 */
export class Outbox {
  readonly shared: SharedArrayBuffer;
  readonly #flags: Int32Array;
  /**
   * The ring buffer of moves. A zero is an empty slot, so the two threads need no shared counter.
   */
  readonly #ring: Uint8Array;
  #written = 0;

  constructor(shared: SharedArrayBuffer = new SharedArrayBuffer(HEADER_BYTES + RING_SIZE)) {
    this.shared = shared;
    this.#flags = new Int32Array(shared, 0, FLAG_COUNT);
    this.#ring = new Uint8Array(shared, HEADER_BYTES);
  }

  /** Whether a bot's code has the thread, rather than the wait for the next request. */
  get busy(): boolean {
    return Atomics.load(this.#flags, BUSY) === 1;
  }

  set busy(busy: boolean) {
    Atomics.store(this.#flags, BUSY, Number(busy));
    if (busy) Atomics.notify(this.#flags, BUSY);
  }

  /** The watchdog's last reading of its clock, which leaves out stops. */
  get awakeMs(): number {
    return Atomics.load(this.#flags, AWAKE_MS);
  }

  set awakeMs(ms: number) {
    Atomics.store(this.#flags, AWAKE_MS, ms);
  }

  /** How many calls to bots have begun, and the limit of the last. */
  get pulse(): { beats: number; limitMs: number } {
    return { beats: Atomics.load(this.#flags, BEATS), limitMs: this.#flags[LIMIT_MS] };
  }

  /** Notes that a call has begun. The watchdog reports it, since a write would cost more than it. */
  beat(limitMs: number): void {
    this.#flags[LIMIT_MS] = limitMs;
    this.#flags[BEATS]++;
  }

  waitUntilBusy(ms: number): void {
    Atomics.wait(this.#flags, BUSY, 0, ms);
  }

  addMove(index: number): void {
    this.#ring[this.#written++] = FIRST_MOVE_CODE + index;
    if (this.#written === RING_SIZE) {
      this.send(null);
      this.#written = 0;
    }
  }

  /** Sends the waiting moves, then `json`. It always writes, so it throws if the arcade is gone. */
  send(json: string | null): void {
    const last = json === null ? "" : `${MESSAGE_PREFIX}${json}\n`;
    while (Atomics.compareExchange(this.#flags, LOCK, 0, 1) !== 0);
    try {
      writeAll(stdout, `\n${this.#takeMoves()}${last}`);
    } finally {
      Atomics.store(this.#flags, LOCK, 0);
    }
  }

  #takeMoves(): string {
    const from = this.#flags[SENT];
    const empty = this.#ring.indexOf(0, from);
    const to = empty < 0 ? RING_SIZE : empty;
    if (to === from) return "";
    const moves = decoder.decode(this.#ring.slice(from, to));
    this.#ring.fill(0, from, to);
    this.#flags[SENT] = to % RING_SIZE;
    return `${MESSAGE_PREFIX}{"type":"ahead","moves":"${moves}"}\n`;
  }
}
