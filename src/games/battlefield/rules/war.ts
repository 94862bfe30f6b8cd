import type { Random } from "../../../core/random.ts";
import type { Army } from "./army.ts";
import type { LevelResult, Shot } from "./types.ts";

/** The part of a war's state that is saved. */
export interface War {
  level: number;
  armies: Army[];
  /** The seat that fires next. */
  turn: number;
  shots: Shot[];
  results: LevelResult[];
  step: number;
  random: Random;
  /** This is set once a person has ended a decided war. */
  endedEarly?: true;
}
