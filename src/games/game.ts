import { definitionOf, type GameDefinition } from "../engine/definition.ts";
import { type GameState, TypedState } from "../engine/game_state.ts";
import type { Seat } from "../engine/outcome.ts";
import type { GameTypes, Rules } from "../engine/rules.ts";
import type { Canvas, Size } from "../tui/canvas.ts";
import type {
  Adapters,
  Exchange,
  HostProtocol,
  LogFormat,
  MirrorFeed,
  ServerProtocol,
} from "./adapters.ts";
import { marksOnShow } from "./bot_marks.ts";
import type { FrameInput, Screen, ScreenContext, ScreenFrame } from "./screen.ts";
import type { GameUi, Preferences } from "./ui.ts";

/** What a game's `mod.ts` exports. */
export interface GameModule<T extends GameTypes> {
  rules: Rules<T>;
  ui: GameUi;
  createScreen: (preferences: Preferences) => Screen<T>;
  /** The events at which the bell rings, if it is on. */
  bellEvents: readonly T["event"]["type"][];
  /**
   * Whether a person may give `action` before their turn, to be played when it comes. It must be
   * legal, and stay so whatever the others do meanwhile. Absent: no action is.
   */
  mayGiveEarly?: (view: T["view"], action: T["action"]) => boolean;
  /** On a clock, what a person who has pressed nothing does at the first step. Absent: no action. */
  firstMove?: (view: T["view"]) => T["action"];
  bots: BundledBots;
  adapters: Adapters<T>;
}

export interface BundledBots {
  /** The one that AUTO PLAY offers first. */
  demoBot: string;
  /** The opponents that are offered first; null in a game that has none. */
  opponents: Readonly<Record<"EASY" | "MEDIUM" | "HARD", string>> | null;
  /** A few words on each, weakest first. */
  notes: Readonly<Record<string, string>>;
}

/** A game as the rest of the program knows it: behind this handle, its types are erased. */
export interface Game extends GameDefinition {
  ui: GameUi;
  createScreen(preferences: Preferences): (input: FrameInput) => ScreenFrame;
  bellEvents: readonly string[];
  mayGiveEarly(state: GameState, seat: Seat, action: unknown): boolean;
  firstMove(state: GameState, seat: Seat): unknown;
  bots: BundledBots;
  exchange?: Exchange<GameState>;
  mirror?: MirrorFeed<GameState>;
  server?: ServerProtocol<GameState>;
  host?: HostProtocol;
  log?: LogFormat;
}

/** The room above the footer of the smallest window. */
const SMALLEST_ROOM: Size = { width: 80, height: 23 };

export function eraseTypes<T extends GameTypes>(module: GameModule<T>): Game {
  const { rules, ui, bellEvents, bots, adapters: { exchange, mirror, server, host, log } } = module;
  const dataOf = (state: GameState): T["state"] => TypedState.of(rules, state).data;
  return {
    ...definitionOf(rules),
    ui,
    bellEvents,
    bots,
    host,
    log,
    mayGiveEarly: (state, seat, action) =>
      module.mayGiveEarly?.(rules.view(dataOf(state), seat), rules.parseAction(action)) ?? false,
    firstMove: (state, seat) => module.firstMove?.(rules.view(dataOf(state), seat)),
    createScreen(preferences: Preferences): (input: FrameInput) => ScreenFrame {
      const screen = module.createScreen(preferences);
      return (input) => frameOf(screen, TypedState.of(rules, input.state), input);
    },
    exchange: exchange &&
      { ...exchange, write: (state, seats) => exchange.write(dataOf(state), seats) },
    mirror: mirror &&
      { ...mirror, update: (state, seat, since) => mirror.update(dataOf(state), seat, since) },
    server: server && { ...server, request: (state, call) => server.request(dataOf(state), call) },
  };
}

function frameOf<T extends GameTypes>(
  screen: Screen<T>,
  state: TypedState<T>,
  input: FrameInput,
): ScreenFrame {
  const { seats, seat, best = null, ghost, isReplay, isHidden, isSpectator, queued, ageOf } = input;
  const { steps, settings, outcome, scores, toAct } = state;
  const view = state.view(seat);
  const context: ScreenContext<T> = {
    state: (state.rules.hasSecrets ? null : state.data) as ScreenContext<T>["state"],
    seats,
    seat,
    settings,
    outcome,
    scores,
    toAct,
    best,
    ghost: ghost === undefined ? null : TypedState.of(state.rules, ghost).view(0),
    events: state.recentEvents(seat)
      .map(({ event, step }) => ({ ...event, stepsAgo: steps - step, ageMs: ageOf(step) })),
    marks: marksOnShow(input),
    isReplay,
    isHidden,
    queued: (seat) => queued(seat).map(state.rules.parseAction),
  };
  const drawPublic = (canvas: Canvas): void =>
    screen.drawPublic?.(canvas, seats.map((_, seat) => state.view(seat)), {
      ...context,
      events: context.events.filter(({ onlyFor }) => onlyFor === undefined),
      marks: undefined,
      queued: () => [],
    });
  const hidesSecrets = isSpectator && state.rules.hasSecrets && outcome === null;
  return {
    step: steps,
    context,
    needs: (look) => screen.needs?.(view, look) ?? SMALLEST_ROOM,
    draw: hidesSecrets ? drawPublic : (canvas) => screen.draw(canvas, view, context),
    popupArea: (canvas) => screen.popupArea?.(canvas, view, context) ?? null,
    waits: () => screen.waits?.(view, context) ?? false,
    hints: () => screen.hints(view, context),
    handle: (input) => screen.handle(input, view, context),
    summary: () => screen.summary(view, context),
    triumph: () => screen.triumph?.(view, context) ?? null,
    details: () => screen.details?.(view, context) ?? [],
  };
}
