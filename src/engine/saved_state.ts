/** How a game is saved that has no `save` of its own. */

import * as v from "valibot";
import { Random } from "../core/random.ts";
import { ensure, integer, parse, randomSchema } from "../core/schema.ts";
import { copyJson } from "./json_data.ts";
import type { Seat } from "./outcome.ts";
import type { GameRules, SeatKind } from "./rules.ts";

/** What the engine keeps beside the state of such a game. */
export interface Progress {
  kinds: readonly SeatKind[];
  step: number;
  random: Random;
  /** The seats that have forfeited, in the groups in which they did. */
  forfeits: readonly (readonly Seat[])[];
}

type RulesName = Pick<GameRules, "id" | "seats" | "version">;

const schema = v.object({
  rulesVersion: integer(1),
  kinds: v.array(v.picklist(["person", "bot"])),
  step: integer(),
  random: randomSchema,
  forfeits: v.optional(v.array(v.array(integer())), []),
  data: v.custom((data) => typeof data === "object" && data !== null),
});

export function saveState({ version = 1 }: RulesName, data: unknown, progress: Progress): unknown {
  const { kinds, step, random, forfeits } = progress;
  const fields = { rulesVersion: version, kinds, step, random: random.save(), data };
  return copyJson(forfeits.length === 0 ? fields : { ...fields, forfeits });
}

export function loadState(
  { id, seats, version = 1 }: RulesName,
  raw: unknown,
): { data: unknown; progress: Progress } {
  const { rulesVersion, kinds, step, random, forfeits, data } = parse(schema, raw);
  ensure(
    rulesVersion === version,
    `the rules of ${id} have changed: this is a game of version ${rulesVersion}, ` +
      `and they are now version ${version}`,
  );
  ensure(seats.includes(kinds.length), `${id} is not played by ${kinds.length}`);
  const gone = forfeits.flat();
  ensure(gone.every((seat) => seat < kinds.length), "forfeits: it names a seat that nobody holds");
  ensure(new Set(gone).size === gone.length, "forfeits: it names a seat twice");
  return { data: copyJson(data), progress: { kinds, step, random: new Random(random), forfeits } };
}
