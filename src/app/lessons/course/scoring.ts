/** The later lessons. The bot gives each move points, and each lesson adds one rule for them. */

import { type Code, defineLesson, type Lesson } from "../lesson.ts";
import { withMirrors } from "../positions.ts";

/** A `move` that plays the safe move with the most points. `rules` set and change the points. */
function scoredBy(...rules: Code[]): Code {
  return {
    typescript: `
const path = shortestPath(view, view.apples);
function score(move: Direction) {
  const cell = nextCell(view.me.head, move);
  const room = floodFill(view, cell);${rules.map((rule) => rule.typescript).join("")}
  if (path && move === path[0]) points += 0.5;
  return points;
}
const moves = safeMoves(view).sort((a, b) => score(b) - score(a));
return moves[0] ?? "up";`,
    python: `
path = shortest_path(view, view["apples"])

def score(move):
    cell = next_cell(view["me"]["head"], move)
    room = flood_fill(view, cell)${rules.map((rule) => rule.python).join("")}
    if path and move == path[0]:
        points += 0.5
    return points

return max(safe_moves(view), key=score, default="up")`,
  };
}

const MOST_ROOM: Code = {
  typescript: `
  let points = room.length;`,
  python: `
    points = len(room)`,
};

const ENOUGH_ROOM: Code = {
  typescript: `
  let points = Math.min(room.length, view.me.length);`,
  python: `
    points = min(len(room), view["me"]["length"])`,
};

const FOLLOW_TAIL: Code = {
  typescript: `
  const toTail = shortestPath(view, view.me.body.slice(-1));
  if (toTail && move === toTail[0]) points = view.me.length;`,
  python: `
    to_tail = shortest_path(view, view["me"]["body"][-1])
    if to_tail and move == to_tail[0]:
        points = view["me"]["length"]`,
};

const AVOID_HEADS: Code = {
  typescript: `
  const rival = view.rivals[0];
  if (rival && distance(cell, rival.head) === 1) points -= 1000;`,
  python: `
    rival = view["rivals"][0] if view["rivals"] else None
    if rival and distance(cell, rival["head"]) == 1:
        points -= 1000`,
};

const SHUT_IN: Code = {
  typescript: `
  const after = { ...view, walls: [...view.walls, cell] };
  if (rival && floodFill(after, rival.head).length < 3) points += 5;`,
  python: `
    after = {**view, "walls": view["walls"] + [cell]}
    if rival and len(flood_fill(after, rival["head"])) < 3:
        points += 5`,
};

const TERRITORY: Code = {
  typescript: `
  for (const spot of rival ? room : []) {
    if (distance(spot, cell) < distance(spot, rival.head)) points += 0.3;
  }`,
  python: `
    for spot in room if rival else []:
        if distance(spot, cell) < distance(spot, rival["head"]):
            points += 0.3`,
};

const room = defineLesson({
  name: "room",
  title: "It's a trap",
  idea: "That apple is bait.\n`floodFill(view, cell)` lists every cell that can be reached from " +
    "`cell`. Give each safe move a point for each, and half a point if it starts the path. " +
    "Play the best.",
  hint: "Write a function `score(move)` inside `move`. `nextCell(view.me.head, move)` is the " +
    "cell that it leads to. Count that cell's flood fill.\nEvery later lesson adds a rule to " +
    "this function.",
  pictures: withMirrors(`
    . . . . . . . . .
    . . . . . . . . .
    v < . . . . . . .
    v . . . . . . . .
    v . . . . . . . .
    > > > v . . . . .
    * . . A . . . . .`),
  goal: { kind: "score", score: 2, unit: "apple" },
  stepLimit: 80,
  stars: [90, 61],
  answer: scoredBy(MOST_ROOM),
});

const enough = defineLesson({
  name: "enough",
  title: "Enough is enough",
  idea: "Now your bot is a coward. It wants the biggest room, so it never goes through the " +
    "door.\nA room only has to hold you. More than `view.me.length` cells should earn no more " +
    "points.",
  hint: "Start the points at the smaller of two numbers: the room's size, and your length.\n" +
    "Both rooms then tie, and the apple's half point decides.",
  pictures: withMirrors(`
    . . . . . # . . .
    . . . . . # . * .
    . . . . . # . . .
    > > A . . . . . .
    . . . . . # . . .
    . . . . . # # # #
    . . . . . . . . .`),
  goal: { kind: "score", score: 1, unit: "apple" },
  stepLimit: 40,
  stars: [40, 28],
  answer: scoredBy(ENOUGH_ROOM),
});

const tail = defineLesson({
  name: "tail",
  title: "Chase your tail",
  idea: "Both rooms are too small, but one of them grows: your tail is leaving it.\nA snake " +
    "that can reach its tail is never shut in. The tail is the last cell of `view.me.body`.",
  hint: "`shortestPath` finds the way to any cell, so ask it for your tail.\nIf this move " +
    "starts that path, it is as good as enough room: set its points to your length.",
  pictures: withMirrors(`
    # # . . . . . . . .
    # # . . . . . . * .
    # # . . . . . . . .
    # # . . v < < < . .
    # # # # v # # ^ . .
    . . # # v # # ^ < <
    . . . . A . . . # #
    . . # # # # # # # #`),
  goal: { kind: "score", score: 1, unit: "apple" },
  stepLimit: 40,
  stars: [48, 36],
  answer: scoredBy(ENOUGH_ROOM, FOLLOW_TAIL),
});

const heads = defineLesson({
  name: "heads",
  title: "Head to head",
  idea: "Company! You both move at once, and two heads in one cell both die. `safeMoves` cannot " +
    "know where the rival will go.\nKeep off every cell next to `view.rivals[0].head`.",
  hint: "Your file has `distance(a, b)`. If it is 1 from `cell` to the rival's head, take off " +
    "1000 points.\nWhen you play alone `view.rivals` is empty, so check that there is a rival.",
  rivals: ["random"],
  pictures: withMirrors(`
    . . . . . . . . .
    # # # # # # # # .
    > > A . * . B < <
    . . . . . # # # .
    . . . . . . . . .
    . . * . . . . . .
    . . . . . . . . .`),
  goal: { kind: "survive", steps: 8 },
  stepLimit: 8,
  stars: [32, 32],
  answer: scoredBy(ENOUGH_ROOM, FOLLOW_TAIL, AVOID_HEADS),
});

const door = defineLesson({
  name: "door",
  title: "Slam the door",
  idea: "Your turn to set a trap. Forget the apple: look where the rival is.\nImagine a view in " +
    "which `cell` is one of `view.walls`, and flood fill from the rival's head. No room left? " +
    "Go there!",
  hint: "Copy the view, with `cell` added to its walls, and give the copy to `floodFill`.\n" +
    "If the rival can reach fewer than 3 cells, add 5 points.",
  rivals: ["greedy"],
  pictures: withMirrors(`
    v . . . . . . . .
    v . . . . . * . .
    v . . . . . . . .
    v . * . . . . . .
    v . . . . . . . .
    v > > > > > A . .
    > > > > B . . . .`),
  goal: { kind: "win" },
  stepLimit: 6,
  stars: [16, 8],
  answer: scoredBy(ENOUGH_ROOM, FOLLOW_TAIL, AVOID_HEADS, SHUT_IN),
});

const territory = defineLesson({
  name: "territory",
  title: "Beat medium",
  idea: "A real duel, against the arcade's MEDIUM. It sees a door slam, but not a slow squeeze.\n" +
    "A cell is yours if you are nearer to it than the rival is. Own the board, and it runs out " +
    "of room.",
  hint: "Go through the cells of your flood fill. Add 0.3 points for each whose `distance` from " +
    "`cell` is less than its distance from the rival's head.\nA smaller number makes it " +
    "hungrier, and apples earn stars.",
  rivals: ["medium"],
  settings: { dualSize: "10x8", speed: "3" },
  seeds: [9, 14, 22, 23, 40, 50, 56],
  needed: 4,
  goal: { kind: "win" },
  stepLimit: 300,
  measure: "score",
  stars: [50, 90],
  answer: scoredBy(ENOUGH_ROOM, FOLLOW_TAIL, AVOID_HEADS, SHUT_IN, TERRITORY),
});

export const SCORING: readonly Lesson[] = [room, enough, tail, heads, door, territory];
