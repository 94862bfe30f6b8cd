import { counted } from "../../core/wording.ts";
import type { BotMark } from "../../games/screen.ts";
import { highlights, type Moment, NO_MISTAKE, type SeatReview } from "../../review/moments.ts";
import type { ReplayControls } from "./replay_controls.ts";

/** Moves a replay between the moments of a review, for the viewer in a terminal and on a page. */
export class ReviewControls {
  /** `review` returns that of the seat on show, which may still be filling in. */
  constructor(readonly replay: ReplayControls, readonly review: () => SeatReview) {}

  /** The moments that can be stepped through, the worst first. */
  get moments(): Moment[] {
    return highlights(this.review());
  }

  /** The mistake that was made at the step on show. */
  get moment(): Moment | undefined {
    const { seat, step } = this.replay;
    return this.review().moments.find((moment) => moment.step === step && moment.seat === seat);
  }

  /** The better move and the played one, to draw on the board. */
  get advice(): BotMark[] | undefined {
    const { moment } = this;
    if (moment === undefined) return undefined;
    const { seat, cells: { played, best } } = moment;
    const shared = { seat, stepsAgo: 0, isAdvice: true };
    // Each cell also gets chess's ? or !, which shows even where the word has no room.
    return [
      ...["?", "played"].map((label) => ({
        ...shared,
        cells: played,
        colour: "red" as const,
        label,
      })),
      ...["!", "better"].map((label) => ({
        ...shared,
        cells: best,
        colour: "cyan" as const,
        label,
      })),
    ];
  }

  /** The moment's sentence, or else how the review stands. */
  get caption(): string {
    const { moment, moments: { length } } = this;
    const { progress } = this.review();
    if (moment !== undefined) return moment.sentence;
    if (progress < 1) return `Reviewing… ${Math.floor(100 * progress)}%`;
    return length === 0 ? NO_MISTAKE : `The review found ${counted(length, "moment")} to look at.`;
  }

  /** Shows the moment of this rank, from 0, if there is one. */
  show(rank: number): void {
    const moment = this.moments.at(rank);
    if (moment === undefined) return;
    this.replay.showSeat(moment.seat);
    this.replay.pauseAt(moment.step);
  }

  /** Shows the next worst moment, and after the last the worst again. */
  showNext(): void {
    const { moments, moment } = this;
    this.show((moments.indexOf(moment!) + 1) % Math.max(1, moments.length));
  }
}
