/** The review on a page: its graph behind the timeline, its moments, and their sentences. */

import { ReviewControls } from "../../app/replay/review_controls.ts";
import { graphOf } from "../../review/graph.ts";
import { emptyReview, type SeatReview } from "../../review/moments.ts";
import { byId, element, setText } from "./dom.ts";
import type { Viewer } from "./viewer.ts";

const MOST_COLUMNS = 200;

export class PageReview {
  readonly controls: ReviewControls;
  /** The review that the graph and the buttons were last made for. */
  #drawn: SeatReview | null = null;

  /** `reviews` may leave seats out. */
  constructor(viewer: Viewer, reviews: readonly SeatReview[]) {
    const bySeat = Array.from(
      { length: viewer.playback.state.seatCount },
      (_, seat) => reviews.find((review) => review.seat === seat) ?? emptyReview(seat),
    );
    this.controls = new ReviewControls(viewer, () => bySeat[viewer.seat]);
  }

  show(): void {
    const { controls, controls: { moment, moments } } = this;
    const review = controls.review();
    if (review !== this.#drawn) this.#draw(this.#drawn = review);
    setText(
      byId("sentence"),
      review.progress < 1 ? "This seat is not reviewed." : controls.caption,
    );
    [...byId("moments").children].forEach((button, rank) =>
      button.ariaPressed = String(moments[rank] === moment)
    );
  }

  #draw(review: SeatReview): void {
    const { controls, controls: { moments, replay: { playback } } } = this;
    const columns = Math.min(MOST_COLUMNS, playback.length + 1);
    const values = graphOf(review, playback, columns);
    const first = values.find((value) => value !== null) ?? 0;
    const corners = values
      .map((value, x) => `${100 * x / Math.max(1, columns - 1)}% ${100 - 100 * (value ?? first)}%`);
    const graph = byId("graph");
    graph.style.clipPath = `polygon(0 100%, ${corners.join()}, 100% 100%)`;
    graph.ariaLabel = `A graph of the game: ${review.measure}`;
    setText(byId("measure"), review.measure);
    byId("moments").replaceChildren(...moments.map(({ step }, rank) => {
      const button = element("button", element("b", `${rank + 1}`), `Step ${step}`);
      button.addEventListener("click", () => controls.show(rank));
      return button;
    }));
    byId("pins").replaceChildren(...moments.map(({ step }, rank) => {
      const pin = element("b", `${rank + 1}`);
      pin.style.left = `${100 * (step - playback.firstStep) / Math.max(1, playback.length)}%`;
      return pin;
    }));
  }
}
