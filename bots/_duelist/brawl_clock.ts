import type { Position } from "botcade/snake";

/** These follow the rules of a brawl. */
const STEPS_PER_GROWTH = 5;
const STEPS_PER_RING = 25;
export const APPLE_WORTH = 3;

/** When a brawl's walls close and its snakes grow, in steps from the view. */
export class BrawlClock {
  /** For each place of the field, the last step in which a head may enter it. */
  readonly shutAt: Int32Array;
  #sinceGrowth = 0;

  constructor(places: number) {
    this.shutAt = new Int32Array(places);
  }

  load({ width, height, step, brawl }: Position, stride: number): void {
    const { margin, closesAt } = brawl!;
    this.#sinceGrowth = step % STEPS_PER_GROWTH;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const ring = Math.min(x, y, width - 1 - x, height - 1 - y) - margin;
        const lastStep = ring < 0 ? 0 : closesAt - step + STEPS_PER_RING * ring;
        this.shutAt[(y + 1) * stride + x + 1] = lastStep;
      }
    }
  }

  /** How many cells each tail has moved by step `time`. It waits whenever its snake grows. */
  tailSteps(time: number): number {
    return time - ((this.#sinceGrowth + time - 1) / STEPS_PER_GROWTH | 0);
  }
}
