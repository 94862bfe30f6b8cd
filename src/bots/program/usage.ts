/** Watches what a sandbox uses. A limit on address space would stop the JVM, so memory is polled. */

import { Fault } from "../../engine/player.ts";
import { entriesOf, orElse } from "../../platform/files.ts";
import { MEMORY_MB } from "../sandbox/protocol.ts";

const MAX_PROCESSES = 32;
const MAX_THREADS = 256;
const POLL_MS = 25;
/** No program can pass a limit in less time than this, so answers that come sooner are not checked. */
const SHORTEST_BREACH_MS = 4;

export class UsageWatch implements Disposable {
  readonly #pid: number;
  readonly #onBreach: (fault: Fault) => void;
  readonly #timer = setInterval(() => this.check(), POLL_MS);
  /** The sandbox's own /proc, which lists its processes and no others. */
  #processFolder: string | null = null;

  /** `pid` is that of bubblewrap. */
  constructor(pid: number, onBreach: (fault: Fault) => void) {
    this.#pid = pid;
    this.#onBreach = onBreach;
  }

  /** Checks at once if a request that took `ms` may have passed a limit between two polls. */
  checkAfter(ms: number): void {
    if (ms >= SHORTEST_BREACH_MS) this.check();
  }

  check(): void {
    const fault = this.#breach();
    if (fault !== null) this.#onBreach(fault);
  }

  [Symbol.dispose](): void {
    clearInterval(this.#timer);
  }

  #breach(): Fault | null {
    const folder = this.#processFolder ??= this.#findProcessFolder();
    if (folder === null) return null;
    // The first process is bubblewrap's own.
    const pids = entriesOf(folder).map(({ name }) => Number(name)).filter((pid) => pid > 1);
    if (pids.length > MAX_PROCESSES) {
      return new Fault("error", `ran more than ${MAX_PROCESSES} processes at once`);
    }
    let [threads, totalKb, peakKb] = [0, 0, 0];
    for (const pid of pids) {
      const status = readOrEmpty(`${folder}/${pid}/status`);
      const field = (name: string): number => parseInt(status.split(`\n${name}:`)[1]) || 0;
      threads += field("Threads");
      // The pages of its libraries are shared with every other process, and do not count.
      totalKb += field("RssAnon") + field("RssShmem") + field("VmSwap");
      peakKb = Math.max(peakKb, field("VmHWM") - field("RssFile"));
    }
    if (threads > MAX_THREADS) {
      return new Fault("error", `ran more than ${MAX_THREADS} threads at once`);
    }
    const isOver = Math.max(totalKb, peakKb) > MEMORY_MB * 1024;
    return isOver ? new Fault("memory", `used more than ${MEMORY_MB} MB`) : null;
  }

  /** Null while the sandbox is being set up, since its /proc is then still the machine's. */
  #findProcessFolder(): string | null {
    const child = parseInt(readOrEmpty(`/proc/${this.#pid}/task/${this.#pid}/children`));
    const folder = `/proc/${child}/root/proc`;
    const isOwn = (): boolean =>
      Deno.readLinkSync(`${folder}/1/ns/pid`) === Deno.readLinkSync(`/proc/${child}/ns/pid`);
    return orElse(isOwn, false) ? folder : null;
  }
}

/** Reads a file in /proc, which is gone if its process has just ended. */
function readOrEmpty(path: string): string {
  return orElse(() => Deno.readTextFileSync(path), "");
}
