/** Updates the timeline, the seats and the result round the board. */

import { ordinal } from "../../core/wording.ts";
import { faultsOf } from "../../engine/result.ts";
import type { ScreenFrame } from "../../games/screen.ts";
import type { ReplayData } from "../replay_data.ts";
import { amount, headline } from "../wording.ts";
import { buttonFor, byId, element, setText } from "./dom.ts";
import type { Viewer } from "./viewer.ts";

export function showStatus(viewer: Viewer, frame: ScreenFrame, data: ReplayData): void {
  showTransport(viewer, data.result.steps);
  buttonFor("marks").ariaPressed = String(viewer.showsMarks);
  showSeats(frame);
  showResult(frame, data);
}

function showTransport({ playback, playing, pace, step }: Viewer, lastStep: number): void {
  const seek = byId<HTMLInputElement>("seek");
  seek.max = String(playback.length);
  seek.valueAsNumber = playback.position;
  seek.style.setProperty("--share", String(playback.position / (playback.length || 1)));
  const counter = byId("counter");
  setText(counter, `${amount(step)} / ${amount(lastStep)}`);
  counter.style.minWidth = `${2 * amount(lastStep).length + 2}ch`;
  setText(byId("speed"), pace.label.replace("x", pace.factor === Infinity ? "x" : "×"));
  byId("play").ariaLabel = playing ? "Pause" : playback.atEnd ? "Play again" : "Play";
}

function showSeats({ context: { seat: shown, scores, outcome } }: ScreenFrame): void {
  [...byId("seats").children].forEach((button, seat) => {
    const rank = scores.length > 1 ? outcome?.ranks[seat] : undefined;
    button.ariaPressed = String(seat === shown);
    button.classList.toggle("winner", seat === outcome?.winner);
    setText(button.querySelector(".place")!, rank === undefined ? "" : ordinal(rank));
    setText(button.querySelector(".score")!, amount(scores[seat]));
  });
}

function showResult(frame: ScreenFrame, { names, result }: ReplayData): void {
  const { scores, outcome } = frame.context;
  const target = byId("result");
  if (outcome === null) return target.replaceChildren();
  if (target.hasChildNodes()) return;
  const faults = faultsOf(result)
    .map(({ seat, kind, step, message }) => `${names[seat]}, step ${step}, ${kind}: ${message}`);
  target.append(
    element("b", headline(names, scores, outcome)),
    ...[frame.triumph() ?? "", ...frame.summary()].filter((line) => line !== "")
      .map((line) => element("span", line)),
    ...faults.map((fault) => element("em", fault)),
  );
}
