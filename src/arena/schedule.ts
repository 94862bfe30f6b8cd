/** Plays games one after another. Each job has its own, and so its own bots' processes. */
export interface Lane<Result> extends Disposable {
  play(index: number): Promise<Result>;
}

/** How far the other lanes may run ahead of a slow game, which bounds the results held back. */
const LOOK_AHEAD = 1000;

/**
 * Plays games 0 to `count` - 1 in `jobs` lanes, and reports them in order, so that nothing in the
 * report depends on `jobs`. It stops early once `report` returns "stop".
 */
export async function playInOrder<Result>(
  count: number,
  jobs: number,
  openLane: () => Lane<Result>,
  report: (result: Result) => "stop" | void,
): Promise<void> {
  const finished = new Map<number, Result>();
  let started = 0;
  let reported = 0;
  let progress = Promise.withResolvers<void>();
  const runLane = async (): Promise<void> => {
    using lane = openLane();
    while (started < count) {
      if (started - reported >= LOOK_AHEAD) {
        await progress.promise;
        continue;
      }
      const index = started++;
      finished.set(index, await lane.play(index));
      for (; reported < count && finished.has(reported); finished.delete(reported++)) {
        if (report(finished.get(reported)!) === "stop") count = reported + 1;
      }
      progress.resolve();
      progress = Promise.withResolvers();
    }
  };
  await Promise.all(Array.from({ length: Math.min(jobs, count) }, runLane));
}
