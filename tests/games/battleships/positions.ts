import type { SeatKind } from "../../../src/engine/rules.ts";
import { TypedState } from "../../../src/engine/typed_state.ts";
import {
  isExchangeFile,
  readExchange,
  writeExchange,
} from "../../../src/integrations/battleships/exchange.ts";
import wide from "../../fixtures/battleships/wide.json" with { type: "json" };
import { battleships } from "../../support/games.ts";

export const { rules } = battleships;
export const exchange = {
  recognises: isExchangeFile,
  read: readExchange,
  write: (state, seats) =>
    writeExchange(new TypedState(battleships, rules.options.initial, state), seats),
};

/** A fresh copy of an exchange file of 5 rows and 7 columns, with seat 0 to fire. */
export function wideFile() {
  return structuredClone(wide);
}

export function imported(file: unknown = wideFile()) {
  const { state, settings } = exchange.read(file);
  return rules.load(state, rules.options.parse(settings));
}

export function started(settings = {}, seed = 0, seats: SeatKind[] = ["bot", "bot"]) {
  const options = rules.options.parse({ ...battleships.rules.options.initial, ...settings });
  return rules.start(options, seed, seats);
}

/** Plays `action` for `seat` as the arcade does, and returns the refusal if there is one. */
export function play(state, seat: number, action) {
  if (!rules.toAct(state, seat)) return "out of turn";
  const refusal = rules.whyIllegal!(rules.view(state, seat), rules.parseAction(action));
  if (refusal === null) rules.step(state, seat === 0 ? [action, null] : [null, action]);
  return refusal;
}
