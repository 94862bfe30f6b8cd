/** Updates what stands round the board: the buttons, the seats, and the message. */

import { ordinal } from "../../core/wording.ts";
import { faultsOf } from "../../engine/result.ts";
import type { Legend, ScreenFrame } from "../../games/screen.ts";
import { bareName } from "../../games/seat_looks.ts";
import type { Colour } from "../../tui/colour.ts";
import type { ReplayData } from "../replay_data.ts";
import { amount, headline } from "../wording.ts";
import { buttonFor, byId, element, setText } from "./dom.ts";
import type { Viewer } from "./viewer.ts";

/** `inkOf` gives a colour as the board shows it in the reader's theme. */
export function showStatus(
  viewer: Viewer,
  frame: ScreenFrame,
  data: ReplayData,
  inkOf: (colour: Colour) => string,
): void {
  const { playback, playing, pace, showsMarks } = viewer;
  setText(byId("speed"), pace.label.replace("x", pace.factor === Infinity ? "x" : "×"));
  byId("play").ariaLabel = playing ? "Pause" : playback.atEnd ? "Play again" : "Play";
  buttonFor("marks").ariaPressed = String(showsMarks);
  const legend = viewer.legendOf(frame);
  showSeats(frame, legend, inkOf);
  setText(byId("caption"), legend.caption ?? "");
  showResult(frame, data);
  const { from = Infinity, to = 0 } = data.droppedMarks ?? {};
  byId("dropped-marks").hidden = !showsMarks || frame.step < from || frame.step > to;
}

function showSeats({ context }: ScreenFrame, legend: Legend, inkOf: (c: Colour) => string): void {
  const { seat: shown, scores, outcome } = context;
  byId("seats").querySelectorAll("button").forEach((button, seat) => {
    const { colour, symbol = "", note = "", diedAt } = legend.seats[seat] ?? {};
    const rank = scores.length > 1 ? outcome?.ranks[seat] : undefined;
    button.ariaPressed = String(seat === shown);
    button.classList.toggle("winner", seat === outcome?.winner);
    button.classList.toggle("out", diedAt !== undefined);
    if (colour !== undefined) button.style.setProperty("--seat", inkOf(colour));
    setText(button.querySelector(".symbol")!, symbol);
    setText(button.querySelector(".name")!, bareName({ ...context.seats[seat], letter: symbol }));
    setText(button.querySelector(".place")!, rank === undefined ? "" : ordinal(rank));
    setText(button.querySelector(".score")!, amount(scores[seat]));
    setText(button.querySelector(".state")!, note);
  });
}

/** Shows each fault from its step on, the latest first, and at the end the result. */
function showResult(frame: ScreenFrame, { names, result }: ReplayData): void {
  const { scores, outcome } = frame.context;
  const faults = faultsOf(result).filter(({ step }) => step <= frame.step).reverse()
    .map(({ seat, kind, step, message }) => `${names[seat]}, step ${step}, ${kind}: ${message}`);
  // A party's summary is its podium, which the seats show already.
  const summary = outcome === null || names.length > 2 ? [] : [frame.triumph(), ...frame.summary()];
  const parts = [
    ...outcome === null ? [] : [element("b", headline(names, scores, outcome))],
    ...faults.map((fault) => element("em", fault)),
    ...summary.flatMap((line) => line ? element("span", line) : []),
  ];
  const target = byId("result");
  if (target.childElementCount !== parts.length) target.replaceChildren(...parts);
}
