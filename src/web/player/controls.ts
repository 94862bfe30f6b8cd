/** Buttons, keys and touch. The keys are those of the replay viewer in the terminal. */

import { shareStep } from "./address.ts";
import { buttonFor, byId } from "./dom.ts";
import type { Viewer } from "./viewer.ts";

/** A drag across the board goes one step for this many CSS pixels. */
const DRAG_PER_STEP = 16;
const TOAST_MS = 2500;

type Commands = Record<string, () => unknown>;

export function connectControls(viewer: Viewer): void {
  const jump = (steps: number) => (): void => viewer.pauseAt(viewer.step + steps);
  const buttons: Commands = {
    play: () => viewer.togglePlay(),
    back: jump(-1),
    on: jump(1),
    start: jump(-Infinity),
    end: jump(Infinity),
    slower: () => viewer.changeSpeed("-"),
    faster: () => viewer.changeSpeed("+"),
    marks: () => viewer.toggleMarks(),
    log: () => setLogShown(Boolean(byId("log").hidden)),
    link: async () => toast(await shareStep(viewer)),
    full: toggleFullScreen,
    keys: () => byId("help").togglePopover(),
  };
  for (const [name, command] of Object.entries(buttons)) {
    buttonFor(name).addEventListener("click", command);
  }
  buttonFor("marks").hidden = !viewer.hasMarks;
  buttonFor("full").hidden = !document.fullscreenEnabled;

  const keys: Commands = {
    " ": buttons.play,
    escape: () => {
      byId("help").togglePopover(false);
      viewer.pauseAt(viewer.step);
    },
    arrowleft: buttons.back,
    arrowright: buttons.on,
    arrowdown: jump(-10),
    arrowup: jump(10),
    pagedown: jump(-100),
    pageup: jump(100),
    home: buttons.start,
    end: buttons.end,
    "-": buttons.slower,
    "_": buttons.slower,
    "+": buttons.faster,
    "=": buttons.faster,
    v: () => viewer.showSeat(viewer.seat + 1),
    m: buttons.marks,
    l: () => buttonFor("log").hidden || buttons.log(),
    c: buttons.link,
    f: buttons.full,
    "?": buttons.keys,
  };
  for (let tenth = 0; tenth < 10; tenth++) {
    keys[tenth] = () => viewer.seek(viewer.playback.length * tenth / 10);
  }
  document.addEventListener("keydown", (event) => {
    const command = keys[event.key.toLowerCase()];
    if (command === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    command();
  });

  const seek = byId<HTMLInputElement>("seek");
  seek.addEventListener("input", () => viewer.seek(seek.valueAsNumber));
  [...byId("seats").children].forEach((button, seat) =>
    button.addEventListener("click", () => viewer.showSeat(seat))
  );
  connectBoard(viewer);
}

export function setLogShown(isShown: boolean): void {
  byId("log").hidden = !isShown;
  buttonFor("log").ariaPressed = String(isShown);
}

/** A tap plays or pauses, and a drag sideways goes through the steps. */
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
