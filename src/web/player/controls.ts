/** Connects the page's buttons, keys and touch gestures to the viewer. */

import { shareStep } from "./address.ts";
import { buttonFor, byId } from "./dom.ts";
import type { Viewer } from "./viewer.ts";

/** A drag across the board moves the replay one step for this many CSS pixels. */
const DRAG_PER_STEP = 16;
const TOAST_MS = 2500;

export function connectControls(viewer: Viewer): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-key]")) {
    button.addEventListener("click", () => takesKey(viewer, button.dataset.key!));
  }
  buttonFor("marks").hidden = !viewer.hasMarks;
  buttonFor("full").hidden = !document.fullscreenEnabled;
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Space presses the focused button, as on any page.
    if (event.key === " " && event.target instanceof HTMLButtonElement) return;
    if (takesKey(viewer, event.key.toLowerCase().replace("arrow", ""))) event.preventDefault();
  });

  [...byId("seats").children].forEach((button, seat) =>
    button.addEventListener("click", () => viewer.showSeat(seat))
  );
  connectBoard(viewer);
}

export function setLogShown(isShown: boolean): void {
  byId("log").hidden = !isShown;
  buttonFor("log").ariaPressed = String(isShown);
}

/** Handles a key, or a button that stands for one, and says whether the page has a use for it. */
function takesKey(viewer: Viewer, key: string): boolean {
  if (key === "escape") {
    byId("help").togglePopover(false);
    viewer.pauseAt(viewer.step);
  } else if (key === "m") viewer.toggleMarks();
  else if (key === "n" && viewer.review !== null) viewer.review.showNext();
  else if (key === "l" && !buttonFor("log").hidden) setLogShown(Boolean(byId("log").hidden));
  else if (key === "c") void shareStep(viewer).then(toast);
  else if (key === "f") void toggleFullScreen();
  else if (key === "?") byId("help").togglePopover();
  else return viewer.takesKey(key);
  return true;
}

/** Makes a tap on the board play or pause, and a sideways drag move through the steps. */
function connectBoard(viewer: Viewer): void {
  const stage = byId("stage");
  let press: { x: number; step: number; isDrag: boolean } | null = null;
  stage.addEventListener("pointerdown", (event) => {
    const isPlain = event.isPrimary && event.button === 0;
    press = isPlain ? { x: event.clientX, step: viewer.step, isDrag: false } : null;
    if (isPlain) stage.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    if (press === null) return;
    const steps = Math.trunc((event.clientX - press.x) / DRAG_PER_STEP);
    press.isDrag ||= steps !== 0;
    if (press.isDrag) viewer.pauseAt(press.step + steps);
  });
  stage.addEventListener("pointerup", () => {
    if (press?.isDrag === false) viewer.togglePlay();
    press = null;
  });
  stage.addEventListener("pointercancel", () => press = null);
}

async function toggleFullScreen(): Promise<void> {
  if (document.fullscreenElement) await document.exitFullscreen();
  else if (document.fullscreenEnabled) await document.documentElement.requestFullscreen();
}

function toast(text: string): void {
  const target = byId("toast");
  target.textContent = text;
  target.animate({ opacity: [0, 1, 1, 0], offset: [0, 0.05, 0.85, 1] }, TOAST_MS);
}
