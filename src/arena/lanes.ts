/**
 * Games are reported round by round, but played in batches: one seating on several seeds. No instance
 * of a bot may see a seed twice, so playing each round in turn would start bots for every game.
 */

/** Plays games one after another. Each job has its own, and so its own bots' processes. */
export interface Lane<Result> extends Disposable {
  /** Gives the result of each game of `batch`, in order. */
  play(batch: readonly number[]): AsyncIterable<Result>;
}

export interface Workload<Result> {
  gameCount: number;
  roundSize: number;
  jobs: number;
  /**
   * Whether a job plays several seeds of one seating in a row. It is false where that would save
   * nothing.
   */
  inBatches: boolean;
  openLane(): Lane<Result>;
  /** Whether this run is to play the game at `index`. */
  isWanted(index: number): boolean;
  /** Called for every game in order, with its result if it was wanted, until it says "stop". */
  report(index: number, result: Result | undefined): "stop" | void;
  /** When this is aborted, the games that have been played are reported at once, gaps and all. */
  interruption?: AbortSignal;
}

/**
 * With rounds of this few games, a job keeps its bots running for every seating. Blocks then cost
 * nothing, so they start at one round, and the first results come at once.
 */
export const SMALL_ROUND = 2;
/** With larger rounds, each block restarts the bots, so the first holds a default contest. */
const FIRST_BLOCK_ROUNDS = 64;
/**
 * A block of rounds doubles in size up to these limits, since its results are held in memory until
 * it is complete.
 */
const MAX_BLOCK = { rounds: 512, games: 150_000 };

/** Plays in `jobs` lanes and reports in order, so that nothing in the report depends on `jobs`. */
export async function playInOrder<Result>(work: Workload<Result>): Promise<void> {
  const { roundSize, isWanted } = work;
  const blockRounds = Math.min(MAX_BLOCK.rounds, Math.ceil(MAX_BLOCK.games / roundSize));
  const finished = new Map<number, Result>();
  let [reported, end] = [0, work.gameCount];
  let progress = Promise.withResolvers<void>();
  const reportFinished = (skipsGaps = false): void => {
    for (; reported < end; reported++) {
      if (!finished.has(reported) && isWanted(reported)) {
        if (skipsGaps && finished.size > 0) continue;
        break;
      }
      if (work.report(reported, finished.get(reported)) === "stop") end = reported + 1;
      finished.delete(reported);
    }
    progress.resolve();
    progress = Promise.withResolvers();
  };
  reportFinished();
  const interrupt = (): void => {
    reportFinished(true);
    end = 0;
  };
  work.interruption?.addEventListener("abort", interrupt);
  const batches = batchesOf(work, Math.floor(reported / roundSize), blockRounds);
  const runLane = async (): Promise<void> => {
    using lane = work.openLane();
    while (reported < end) {
      const { value: batch } = batches.next();
      if (batch === undefined) return;
      // A lane that is far ahead waits, so that results do not pile up behind one slow game.
      while (reported < end && batch[0] - reported > 2 * blockRounds * roundSize) {
        await progress.promise;
      }
      let position = 0;
      for await (const result of reported < end ? lane.play(batch) : []) {
        finished.set(batch[position++], result);
        reportFinished();
        if (reported >= end) break;
      }
    }
  };
  // An error in one lane ends the others.
  await Promise.all(Array.from({ length: work.jobs }, runLane)).finally(() => {
    end = 0;
    // A league has one signal for all its rounds, and each listener would keep its round's games.
    work.interruption?.removeEventListener("abort", interrupt);
  });
}

/** Yields the wanted games in batches, one block of rounds after another. */
function* batchesOf(
  { gameCount, roundSize, jobs, inBatches, isWanted }: Workload<unknown>,
  firstRound: number,
  blockRounds: number,
): Generator<number[], undefined> {
  // With more jobs than seatings, several share a seating's seeds.
  const shares = Math.ceil(jobs / roundSize);
  let start = firstRound * roundSize;
  for (
    let rounds = roundSize <= SMALL_ROUND ? 1 : Math.min(FIRST_BLOCK_ROUNDS, blockRounds);
    start < gameCount;
    rounds = inBatches ? Math.min(2 * rounds, blockRounds) : 1
  ) {
    const end = Math.min(gameCount, start + rounds * roundSize);
    for (let first = start; first < Math.min(end, start + shares * roundSize); first++) {
      const batch: number[] = [];
      for (let index = first; index < end; index += shares * roundSize) {
        if (isWanted(index)) batch.push(index);
      }
      if (batch.length > 0) yield batch;
    }
    start = end;
  }
}
