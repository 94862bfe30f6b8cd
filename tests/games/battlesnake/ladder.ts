/** Games of our own engine, written as the ladder sends them: the dead stay in `board.snakes`. */

import { Random } from "../../../src/core/random.ts";
import { DIRECTIONS, safeMoves } from "../../../src/games/battlesnake/bot/mod.ts";
import { started } from "./pictures.ts";

const capitalised = ({ x, y }) => ({ X: x, Y: y });

/** For each turn, the ids of the living, its frame, and the request for any seat. The last one is the `/end`. */
export function ladderGame(seed: number, settings = {}, seats = 4) {
  const state = started(seats, { size: "7x7", ...settings }, seed);
  const random = Random.fromSeed(seed);
  const turns = [];
  while (true) {
    const views = state.scores.map((_, seat) => state.view(seat));
    const snakes = views.map(({ you }) => you);
    turns.push({
      living: views[0].board.snakes.map(({ id }) => id),
      frame: {
        Turn: state.steps,
        Snakes: snakes.map(({ id, name, body, health }) => ({
          ...{ ID: id, Name: name, Body: body.map(capitalised), Health: health },
          Death: views[0].board.snakes.some((living) => living.id === id) ? null : {},
        })),
        Food: views[0].board.food.map(capitalised),
        Hazards: views[0].board.hazards.map(capitalised),
      },
      requestFor: (seat) => ({
        ...views[seat],
        game: { ...views[seat].game, id: `game-${seed}`, map: settings.map ?? "" },
        board: { ...views[seat].board, snakes },
      }),
    });
    if (state.outcome !== null) return { turns, outcome: state.outcome, settings: state.settings };
    // One move in twenty is careless, so that snakes die in every way.
    state.step(views.map((view, seat) => {
      if (!state.mustAct(seat)) return null;
      const safe = safeMoves(view);
      return random.pick(safe.length > 0 && random.below(20) > 0 ? safe : DIRECTIONS);
    }));
  }
}
