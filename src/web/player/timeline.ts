import type { FaultReport } from "../../engine/result.ts";
import { amount } from "../wording.ts";
import { byId, element, setText } from "./dom.ts";
import type { Viewer } from "./viewer.ts";

/** The slider that seeks, with its counter and a flag at each fault. */
export class Timeline {
  readonly #viewer: Viewer;
  readonly #slider = byId<HTMLInputElement>("seek");
  readonly #counter = byId("counter");
  readonly #lastStep: string;

  constructor(viewer: Viewer, faults: readonly FaultReport[], names: readonly string[]) {
    const { firstStep, length } = viewer.playback;
    this.#viewer = viewer;
    this.#lastStep = amount(firstStep + length);
    this.#counter.style.minWidth = `${2 * this.#lastStep.length + 2}ch`;
    this.#slider.max = String(length);
    this.#slider.addEventListener("input", () => viewer.seek(this.#slider.valueAsNumber));
    for (const { seat, kind, step } of faults) {
      const flag = element("button", "!");
      flag.className = "flag";
      flag.title = flag.ariaLabel = `${names[seat]}: ${kind} at step ${step}`;
      flag.addEventListener("click", () => viewer.pauseAt(step));
      this.#place(flag, step);
      byId("track").append(flag);
    }
  }

  show(): void {
    const { playback, step } = this.#viewer;
    this.#slider.valueAsNumber = playback.position;
    this.#place(this.#slider, step);
    setText(this.#counter, `${amount(step)} / ${this.#lastStep}`);
  }

  /** Tells the style sheet how far along the track `step` lies. */
  #place(target: HTMLElement, step: number): void {
    const { firstStep, length } = this.#viewer.playback;
    target.style.setProperty("--share", String((step - firstStep) / (length || 1)));
  }
}
