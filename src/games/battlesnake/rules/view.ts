import { copyCell } from "./cells.ts";
import type { Options } from "./options.ts";
import { isAlive, type Position } from "./position.ts";
import type { BattlesnakeView, Ruleset, Snake } from "./types.ts";

/** The ladder's timeout for a move. A server is told its real limit, and a module has `moveMs`. */
export const USUAL_TIMEOUT_MS = 500;
/** The `game.id` of every game that our own rules play. */
export const OWN_GAME_ID = "botcade";

/** What a view tells of a seat that a web server holds. It is not saved with the game. */
export type ServerFacts = Pick<Snake, "latency" | "customizations">;

const NO_SERVER: ServerFacts = {
  latency: "0",
  customizations: { color: "#888888", head: "default", tail: "default" },
};

interface Shown {
  position: Position;
  shouts: readonly string[];
  servers: readonly (ServerFacts | undefined)[];
  options: Options;
}

export function viewOf(
  { position, shouts, servers, options }: Shown,
  seat: number,
): BattlesnakeView {
  const { width, height, snakes, food, hazards, turn } = position;
  const describe = (seat: number): Snake => {
    const { health, body } = snakes[seat];
    const { latency, customizations: { color, head, tail } } = servers[seat] ?? NO_SERVER;
    return {
      id: `seat-${seat}`,
      name: `Player ${seat + 1}`,
      latency,
      health,
      body: body.map(copyCell),
      head: copyCell(body[0]),
      length: body.length,
      shout: shouts[seat],
      squad: "",
      customizations: { color, head, tail },
    };
  };
  const living: Snake[] = [];
  snakes.forEach((snake, other) => isAlive(snake) && living.push(describe(other)));
  const [ruleset, map] = [rulesetOf(options), options.map];
  return {
    game: { id: OWN_GAME_ID, ruleset, map, timeout: USUAL_TIMEOUT_MS, source: "custom" },
    turn,
    board: {
      height,
      width,
      snakes: living,
      food: food.map(copyCell),
      hazards: hazards.map(copyCell),
    },
    you: describe(seat),
  };
}

function rulesetOf(options: Options): Ruleset {
  const { ruleset, foodSpawnChance, minimumFood, hazardDamagePerTurn, shrinkEveryNTurns } = options;
  return {
    name: ruleset,
    version: "botcade",
    settings: {
      foodSpawnChance,
      minimumFood,
      hazardDamagePerTurn,
      hazardMap: "",
      hazardMapAuthor: "",
      royale: { shrinkEveryNTurns },
      squad: {
        allowBodyCollisions: false,
        sharedElimination: false,
        sharedHealth: false,
        sharedLength: false,
      },
    },
  };
}
