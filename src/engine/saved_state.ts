/** How a game is saved that has no `save` of its own. */

import * as v from "valibot";
import { Random } from "../core/random.ts";
import { ensure, integer, parse, randomSchema } from "../core/schema.ts";
import { copyJson } from "./json_data.ts";
import type { GameRules, SeatKind } from "./rules.ts";

/** What the engine keeps beside the state of such a game. */
export interface Progress {
  kinds: readonly SeatKind[];
  step: number;
  random: Random;
}

type RulesName = Pick<GameRules, "id" | "seats" | "version">;

const schema = v.object({
  rulesVersion: integer(1),
  kinds: v.array(v.picklist(["person", "bot"])),
  step: integer(),
  random: randomSchema,
  data: v.custom((data) => typeof data === "object" && data !== null),
});

export function saveState({ version = 1 }: RulesName, data: unknown, progress: Progress): unknown {
  const { kinds, step, random } = progress;
  return copyJson({ rulesVersion: version, kinds, step, random: random.save(), data });
}

export function loadState(
  { id, seats, version = 1 }: RulesName,
  raw: unknown,
): { data: unknown; progress: Progress } {
  const { rulesVersion, kinds, step, random, data } = parse(schema, raw);
  ensure(
    rulesVersion === version,
    `the rules of ${id} have changed: this is a game of version ${rulesVersion}, ` +
      `and they are now version ${version}`,
  );
  ensure(seats.includes(kinds.length), `${id} is not played by ${kinds.length}`);
  return { data: copyJson(data), progress: { kinds, step, random: new Random(random) } };
}
