import * as v from "valibot";
import { integer } from "../core/schema.ts";
import { FAULT_KINDS } from "../engine/player.ts";

/** The schema of a bot's fault, as a replay or a results file holds it. */
export const faultSchema = v.object({
  seat: integer(),
  kind: v.picklist(FAULT_KINDS),
  step: integer(),
  message: v.string(),
});
