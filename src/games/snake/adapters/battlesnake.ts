import { isRecord } from "../../../core/schema.ts";
import type { ServerCall, ServerProtocol } from "../../adapters.ts";
import { isOnBoard } from "../rules/board.ts";
import { isDirection } from "../rules/directions.ts";
import type { State } from "../rules/mod.ts";
import type { Cell, Snake } from "../rules/types.ts";
import { viewOf } from "../rules/view.ts";

const FULL_HEALTH = 100;

/**
 * Battlesnake's API, version 1, with royale and squads switched off. A level's walls are hazards
 * that take all of a snake's health, and wrapped edges are its ruleset `wrapped`.
 */
export const battlesnake: ServerProtocol<State> = {
  name: "Battlesnake",
  caveat: "Snake's rules are not Battlesnake's: a tail stays put in the step of eating, heads " +
    "that meet both die, health never falls, and a snake cannot reverse on its first move. " +
    "--game battlesnake has the real rules.",
  greets: (reply) => isRecord(reply) && String(reply.apiversion ?? 1) === "1",
  readMove: (reply) => isRecord(reply) && isDirection(reply.move) ? reply.move : null,
  request({ board }: State, { id, seat, timeoutMs, latencyMs }: ServerCall): unknown {
    const view = viewOf(board, seat);
    // There (0, 0) is the bottom left, so `up` means the same once y is turned over.
    const flip = ({ x, y }: Cell): Cell => ({ x, y: view.height - 1 - y });
    // There a tail that is listed twice stays for a step, which is what a solid tail does.
    const extra = Number(view.tail === "solid");
    const describe = ({ head, body, length }: Snake, seat: number, latency: number): unknown => ({
      id: `seat-${seat}`,
      name: `Player ${seat + 1}`,
      health: FULL_HEALTH,
      // There a snake that is still unrolling has its tail several times over.
      body: Array.from(
        { length: length + extra },
        (_, back) => flip(body[Math.min(back, body.length - 1)]),
      ),
      head: flip(head),
      length: length + extra,
      latency: `${latency}`,
      shout: "",
      squad: "",
      customizations: { color: "#888888", head: "default", tail: "default" },
    });
    const you = describe(view.me, seat, latencyMs);
    const snakes = board.snakes.flatMap((snake, other) => {
      if (snake.diedAt !== null) return [];
      return [other === seat ? you : describe(viewOf(board, other).me, other, 0)];
    });
    // The loser of a duel stays on our board, though `/end` must not list it.
    const count = board.snakes.filter(isOnBoard).length;
    const settings = {
      foodSpawnChance: 0,
      minimumFood: count,
      hazardDamagePerTurn: view.walls.length > 0 ? FULL_HEALTH : 0,
      royale: { shrinkEveryNTurns: 0 },
      squad: {
        allowBodyCollisions: false,
        sharedElimination: false,
        sharedHealth: false,
        sharedLength: false,
      },
    };
    const ruleset = {
      name: view.wraps ? "wrapped" : count === 1 ? "solo" : "standard",
      version: "botcade",
      settings,
    };
    return {
      game: { id, ruleset, map: "standard", timeout: timeoutMs, source: "custom" },
      turn: view.step,
      board: {
        width: view.width,
        height: view.height,
        food: view.apples.map(flip),
        hazards: view.walls.map(flip),
        snakes,
      },
      you,
    };
  },
};
