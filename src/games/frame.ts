/** Binds a game's screen to one moment of a game. */

import type { GameState } from "../engine/game_state.ts";
import type { GameTypes } from "../engine/rules.ts";
import type { TypedState } from "../engine/typed_state.ts";
import { hasSecrets } from "../engine/views.ts";
import type { Canvas, Size } from "../tui/canvas.ts";
import { marksOnShow } from "./bot_marks.ts";
import type { FrameHook, FrameInput, Screen, ScreenContext, ScreenFrame } from "./screen.ts";

/** The room above the footer of the smallest window. */
const SMALLEST_ROOM: Size = { width: 80, height: 23 };

/** What each hook does for a screen that leaves it out. */
const DEFAULT_HOOKS: Pick<Required<Screen<GameTypes>>, FrameHook> = {
  draw: () => {},
  popupArea: (canvas) => canvas,
  waits: () => false,
  hints: () => [],
  handle: () => null,
  summary: () => [],
  triumph: () => null,
  details: () => [],
  legend: () => ({ seats: [] }),
};

export function frameOf(
  screen: Screen<GameTypes>,
  state: TypedState<GameTypes>,
  input: FrameInput,
): ScreenFrame {
  const [view, context] = [state.view(input.seat), contextOf(state, input)];
  const frame = { step: state.steps, context } as ScreenFrame;
  frame.needs = (look) => screen.needs?.(view, look) ?? SMALLEST_ROOM;
  for (const name of Object.keys(DEFAULT_HOOKS) as FrameHook[]) {
    const hook = screen[name] ?? DEFAULT_HOOKS[name];
    frame[name] = (...args: unknown[]) => Reflect.apply(hook, screen, [...args, view, context]);
  }
  if (input.isSpectator && hasSecrets(state.rules) && state.outcome === null) {
    frame.draw = (canvas) => drawPublic(screen, canvas, state, context);
  }
  return frame;
}

function contextOf(state: TypedState<GameTypes>, input: FrameInput): ScreenContext {
  const { seats, seat, best = null, ghost, isReplay, isHidden, queued, ageOf } = input;
  const { rules, steps, settings, outcome, scores, toAct } = state;
  return {
    state: hasSecrets(rules) ? null : state.data,
    seats,
    seat,
    settings,
    outcome,
    scores,
    toAct,
    best,
    ghost: ghost?.view(0) ?? null,
    events: state.recentEvents(seat)
      .map(({ event, step }) => ({ ...event, stepsAgo: steps - step, ageMs: ageOf(step) })),
    marks: input.advice ?? marksOnShow(input),
    isReplay,
    isBoardOnly: input.isBoardOnly,
    isHidden,
    queued: (seat) => queued(seat).map((action) => rules.parseAction?.(action) ?? action),
  };
}

function drawPublic(
  screen: Screen<GameTypes>,
  canvas: Canvas,
  state: GameState,
  context: ScreenContext,
): void {
  screen.drawPublic?.(canvas, context.seats.map((_, seat) => state.view(seat)), {
    ...context,
    events: context.events.filter(({ onlyFor }) => onlyFor === undefined),
    marks: undefined,
    queued: () => [],
  });
}
