/** A position: one view, with the actions that are good or bad there. People edit these files. */

import * as v from "valibot";
import { Refusal, withContext } from "../core/refusal.ts";
import { ensure, integer, isRecord, parse } from "../core/schema.ts";
import { quote } from "../core/wording.ts";
import type { GameState } from "../engine/game_state.ts";
import { isSameJson } from "../engine/json_data.ts";
import type { Seat } from "../engine/outcome.ts";
import type { Game } from "../games/game.ts";
import { gameById, loadedGames } from "../games/mod.ts";
import { checkKeys } from "./document.ts";
import { checkVersion, formatFile, kindOf } from "./header.ts";

/** A document with this share of the fields of a game's views is taken for a view of that game. */
const LEAST_LIKENESS = 0.7;

export interface Position {
  game: Game;
  seat: Seat;
  view: unknown;
  /** If there are any, every other action is bad. */
  good?: unknown[];
  bad?: unknown[];
  note?: string;
}

/** A position that has been read, with a game that shows its view and checks an answer to it. */
export interface OpenedPosition extends Position {
  state: GameState;
}

const actions = v.optional(
  v.pipe(v.array(v.unknown(), 'expected a list, such as ["up"]'), v.nonEmpty("is empty")),
);

const FIELDS = {
  format: v.optional(v.string()),
  version: v.optional(v.unknown()),
  game: v.optional(v.string()),
  note: v.optional(v.string()),
  good: actions,
  bad: actions,
  seat: v.optional(integer(0, 99)),
  view: v.unknown(),
};

/** The view comes last, so that what a person edits is at the top. */
export function formatPosition({ game, note, good, bad, seat, view }: Position): string {
  return formatFile("position", { game: game.id, note, good, bad, seat, view });
}

/** Whether `document` is meant to be a position or a bare view, even a broken one. */
export function isPosition(document: unknown): boolean {
  if (!isRecord(document) || "format" in document) return kindOf(document) === "position";
  return "view" in document || gameOfView(document) !== undefined;
}

/** Reads a position, or a bare view, which may have `good` or `bad` among its own fields. */
export function parsePosition(document: unknown): OpenedPosition {
  if (!isRecord(document) || !isPosition(document)) {
    const kind = kindOf(document);
    throw new Refusal(kind ? `it is a ${kind} file, not a position` : "it is no position or view");
  }
  const { good: _good, bad: _bad, ...rest } = document;
  const isBare = !("view" in document || "format" in document);
  const raw = isBare ? { good: document.good, bad: document.bad, view: rest } : document;
  checkVersion(Reflect.get(raw, "version") ?? 1, "position");
  checkKeys(raw, Object.keys(FIELDS));
  const fields = parse(v.object(FIELDS), raw);
  const game = fields.game === undefined ? gameOfView(fields.view) : gameById(fields.game);
  ensure(game !== undefined, 'view: it is of no known game; name its game with "game"');
  const seat = fields.seat ?? seatIn(fields.view);
  const state = withContext("view", () => game.savedViews.stateShowing(fields.view, seat));
  const view = state.view(seat);
  const checked = (key: "good" | "bad"): unknown[] | undefined =>
    withContext(
      key,
      () =>
        fields[key]?.map((action) =>
          game.review.plainAction(view, state.checkAction(seat, action))
        ),
    );
  const [good, bad] = [checked("good"), checked("bad")];
  const both = good?.find((action) => bad?.some((other) => isSameJson(action, other)));
  ensure(both === undefined, `${quote(both)} is both good and bad`);
  return { game, seat, view, good, bad, note: fields.note, state };
}

/** Whether a bot that plays the legal `action`, or with null none, passes the position. */
export function passes({ game, view, good, bad }: Position, action: unknown): boolean {
  const played = game.review.plainAction(view, action);
  const isAmong = (list?: unknown[]): boolean | undefined =>
    list?.some((listed) => isSameJson(listed, played));
  return (isAmong(good) ?? true) && !isAmong(bad);
}

function seatIn(view: unknown): Seat {
  return isRecord(view) && v.is(integer(0, 99), view.seat) ? view.seat : 0;
}

/** The game whose views are most like `view`. Of equals, the one listed last, as by `--game`. */
function gameOfView(view: unknown): Game | undefined {
  return loadedGames().map((game) => ({ game, likeness: game.savedViews.likeness(view) }))
    .filter(({ likeness }) => likeness >= LEAST_LIKENESS)
    .sort((a, b) => a.likeness - b.likeness).at(-1)?.game;
}
