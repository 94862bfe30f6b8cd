import * as v from "valibot";
import { integer } from "../core/schema.ts";
import { FAULT_KINDS } from "../engine/player.ts";

/** A fault, in a replay or a results file. */
export const faultSchema = v.object({
  seat: integer(),
  kind: v.picklist(FAULT_KINDS),
  step: integer(),
  message: v.string(),
});
