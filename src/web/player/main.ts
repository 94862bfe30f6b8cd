/** The script of a replay's page. It is bundled with one game's module. */

import { faultsOf } from "../../engine/result.ts";
import { eraseTypes } from "../../games/game.ts";
import type { AnyGameSpec } from "../../games/spec.ts";
import { after } from "../../platform/clock.ts";
import type { ReplayData } from "../replay_data.ts";
import { followAddress } from "./address.ts";
import { Board, REDUCED_MOTION } from "./board.ts";
import { connectControls, setLogShown } from "./controls.ts";
import { buttonFor, byId } from "./dom.ts";
import { LogList } from "./log_list.ts";
import { PageReview } from "./review.ts";
import { showStatus } from "./status.ts";
import { Timeline } from "./timeline.ts";
import { Viewer } from "./viewer.ts";

export function startPlayer(game: AnyGameSpec): void {
  const data: ReplayData = JSON.parse(byId("replay").textContent!);
  const viewer = new Viewer(eraseTypes(game), data);
  const log = new LogList(data.log, data.names, (step) => viewer.pauseAt(step));
  const timeline = new Timeline(viewer, faultsOf(data.result), data.names);
  const board = new Board(viewer.sampleFrames(), requestDraw);
  const review = data.reviews && new PageReview(viewer, data.reviews);
  viewer.review = review?.controls ?? null;
  let isDrawDue = false;
  let cancelEffectTimer = (): void => {};

  function requestDraw(): void {
    if (!isDrawDue) requestAnimationFrame(draw);
    isDrawDue = true;
  }

  function draw(): void {
    isDrawDue = false;
    const frame = viewer.frame();
    showStatus(viewer, frame, data, (colour) => board.inkOf(colour));
    timeline.show();
    review?.show();
    log.show(frame.step);
    const redrawInMs = board.draw(frame);
    cancelEffectTimer();
    if (redrawInMs < Infinity) cancelEffectTimer = after(redrawInMs, requestDraw);
  }

  viewer.onChange = requestDraw;
  connectControls(viewer);
  setLogShown(data.log.length > 0);
  buttonFor("log").hidden = data.log.length === 0;
  addEventListener("hashchange", () => followAddress(viewer));
  viewer.showSeat(data.reviews?.[0].seat ?? 0);
  if (!followAddress(viewer)) {
    if (data.step !== undefined) viewer.pauseAt(data.step);
    else if (!REDUCED_MOTION.matches) viewer.togglePlay();
  }
  draw();
}
