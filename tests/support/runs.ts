/** A save of Snake on a ranked board, one step from the wall. As released, it may name no run. */
export function doomedSave(score, run?) {
  const body = Array.from({ length: 3 + score }, (_, index) => index * 40);
  return JSON.stringify({
    format: "botcade-save",
    version: 1,
    game: "snake",
    savedAt: "2026-03-14T12:00:00.000Z",
    run,
    seats: [{ kind: "person", name: "ANN" }],
    settings: { size: "40x40" },
    state: {
      width: 40,
      height: 40,
      snakes: [{ body, length: body.length, heading: "up" }],
      apples: [50],
      stallAfter: 0,
      stepLimit: 0,
      step: 93,
      lastMeal: 91,
      outcome: null,
      random: [1, 2, 3, 4],
    },
  });
}
