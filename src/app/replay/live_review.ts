import { BotLoader, type LaunchOptions } from "../../bots/load.ts";
import { reasonOf, Refusal } from "../../core/refusal.ts";
import type { Seat } from "../../engine/outcome.ts";
import type { Recording } from "../../engine/start_match.ts";
import type { Game } from "../../games/game.ts";
import { now } from "../../platform/clock.ts";
import { bundledJudge } from "../../review/judges.ts";
import { emptyReview, type SeatReview } from "../../review/moments.ts";
import { type JudgeFinder, Reviewer } from "../../review/reviewer.ts";
import type { Arcade } from "../shell/arcade.ts";

/** A review in progress is redrawn at this long interval, since all guests share a thread. */
const REDRAW_MS = 200;

/** A server's guests share a loader, so that each judge is compiled once. */
const loaders = new WeakMap<LaunchOptions, BotLoader>();

/** Reviews the seat that a viewer shows, in the background, and wakes the stage as it fills in. */
export class LiveReview implements Disposable {
  /** Why the review has stopped short, or null. */
  problem: string | null = null;
  readonly #arcade: Arcade;
  readonly #recording: Recording<Game>;
  readonly #findJudge: JudgeFinder;
  readonly #finished = new Map<Seat, SeatReview>();
  #current: SeatReview | null = null;
  /** The work under way. Each seat's starts when the last has stopped. */
  #work: Promise<void> = Promise.resolve();

  constructor(arcade: Arcade, recording: Recording<Game>, findJudge: JudgeFinder = bundledJudge) {
    this.#arcade = arcade;
    this.#recording = recording;
    this.#findJudge = findJudge;
  }

  /** Returns the review of `seat` as it stands. Asking for another seat gives up an unfinished one. */
  of(seat: Seat): SeatReview {
    if (this.#current?.seat === seat) return this.#current;
    const review = this.#current = this.#finished.get(seat) ?? emptyReview(seat);
    this.problem = null;
    if (review.progress < 1) this.#work = this.#work.then(() => this.#fill(review));
    return review;
  }

  [Symbol.dispose](): void {
    this.#current = null;
  }

  /** Works out `review`. The judge's process and its place in the quota last only that long. */
  async #fill(review: SeatReview): Promise<void> {
    const { stage, launch } = this.#arcade;
    if (this.#current !== review) return;
    let [drawnAt, worst] = [now(), review.moments[0]];
    try {
      using _place = { [Symbol.dispose]: launch.quota?.reservePlaces(1) ?? (() => {}) };
      const loader = loaders.getOrInsertComputed(launch, () => new BotLoader(launch));
      using reviewer = new Reviewer(loader, this.#findJudge);
      await reviewer.fill(review, this.#recording, () => {
        if (review.moments[0] !== worst || now() > drawnAt + REDRAW_MS) {
          [drawnAt, worst] = [now(), review.moments[0]];
          stage.wake();
        }
        return this.#current === review;
      });
      if (review.progress === 1) this.#finished.set(review.seat, review);
    } catch (error) {
      if (!(error instanceof Refusal)) return stage.fail(error);
      if (this.#current === review) this.problem = `No review: ${reasonOf(error)}`;
    }
    stage.wake();
  }
}
