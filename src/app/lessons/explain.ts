/** Says in plain words why a bot has missed a lesson's goal. */

import {
  type Direction,
  floodFill,
  nextCell,
  safeMoves,
  shortestPath,
  type SnakeView,
} from "botcade/snake";
import { counted } from "../../core/wording.ts";
import { playbackOfViews } from "../../engine/playback.ts";
import type { FaultReport } from "../../engine/result.ts";
import type { Lesson } from "./lesson.ts";
import type { LessonGame, LessonResult } from "./play_lesson.ts";

const REVERSE = { up: "down", down: "up", left: "right", right: "left" };

/** Why the lesson was not passed, or null if it was. */
export function explainResult(lesson: Lesson, result: LessonResult): string | null {
  const { loadError, games, verdict: { failure } } = result;
  if (loadError !== null) return `Your file cannot be run. ${plainError(loadError)}`;
  return failure && explainGame(lesson, games[failure.index]);
}

/** Why `game`, which has missed the goal, ended as it did. */
export function explainGame({ goal }: Lesson, game: LessonGame): string {
  const { steps, scores: [eaten], end, winner = null, fault } = game.attempt;
  if (fault !== undefined) return explainDeadEnd(game, fault.step) ?? explainFault(fault);
  if (end === "limit" || end === "stalled") {
    const stop = end === "limit" ? `Time ran out at step ${steps}` : "Nobody ate for a long time";
    if (goal.kind !== "score") {
      return `${stop}, and the rival was alive and ${
        winner === null ? "as long as you" : "longer"
      }.`;
    }
    return `${stop}, with ${eaten} of ${counted(goal.score, goal.unit)} eaten. ` +
      "Is your snake going round in circles?";
  }
  if (winner === 0) return `The rival crashed at step ${steps}, before you had reached the goal.`;
  return explainDeadEnd(game, steps - 1) ?? explainCrash(game);
}

function explainFault({ seat, kind, step, message }: FaultReport): string {
  if (seat !== 0) return `The rival broke down, which is not your fault: ${message}`;
  switch (kind) {
    case "load":
      return `Your file cannot be run. ${plainError(message)}`;
    case "illegal":
      return `At step ${step}, move did not return a direction: ${plainError(message)}. ` +
        "Does every way through it end in a return?";
    case "timeout":
      return `At step ${step}, move took too long to answer. Is there a loop that never ends?`;
    default:
      return `At step ${step}, your code stopped with an error. ${plainError(message)}`;
  }
}

/** Shortens an error to its cause, and spells out its place as a line of the file. */
function plainError(message: string): string {
  return message.replace(/^exited with status \d+, after: /, "").replace(/; stdout is only .*/, "")
    .replace(/ at \S*student\.\w+:(\d+)(?::\d+)?/, ", in line $1")
    .replace(/^\S*student\.\w+:(\d+)(?::\d+)?: (.*)/, "$2, in line $1");
}

function viewAt({ recording }: LessonGame, step: number): SnakeView {
  const playback = playbackOfViews(recording);
  playback.seek(step);
  return playback.state.view(0) as SnakeView;
}

/** If the bot had no safe move at `step`, points to its last chance to escape. Otherwise null. */
function explainDeadEnd(game: LessonGame, step: number): string | null {
  if (safeMoves(viewAt(game, step)).length > 0) return null;
  let last = step;
  while (last > 0 && !hasWayOut(viewAt(game, last))) last--;
  return "You were shut in, with no safe move left. " +
    `At step ${last} you still had a way out: step back with ← to see it.`;
}

/** Whether the snake can reach its tail, or has room for its whole length. */
function hasWayOut(view: SnakeView): boolean {
  const { head, body, length } = view.me;
  return shortestPath(view, body.slice(-1)) !== null || floodFill(view, head).length >= length;
}

function explainCrash(game: LessonGame): string {
  const { recording, attempt: { steps } } = game;
  const view = viewAt(game, steps - 1);
  const safe = safeMoves(view);
  const { head, heading } = view.me;
  const place = `(${head.x},${head.y})`;
  const asked = recording.tracks[0].at(steps - 1) as Direction;
  const isReverse = asked === REVERSE[heading];
  const move = isReverse ? heading : asked;
  if (safe.includes(move)) {
    return `At ${place} you went "${move}", and the rival moved into the same cell.`;
  }
  const what = isReverse
    ? `you asked for "${asked}", but a snake cannot turn back. It carried on ${move},`
    : `you went "${move}",`;
  const way = safe.map((direction) => `"${direction}"`).join(" or ");
  return `At ${place} ${what} into ${obstacle(view, move)}. Going ${way} was safe.`;
}

function obstacle({ me, rivals }: SnakeView, move: Direction): string {
  const target = nextCell(me.head, move);
  const hit = [me, ...rivals]
    .find(({ body }) => body.some(({ x, y }) => x === target.x && y === target.y));
  return hit === undefined ? "the wall" : hit === me ? "your own body" : "the rival";
}
