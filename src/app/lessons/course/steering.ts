/** The first lessons: from one turn to a path. */

import { defineLesson, type Lesson } from "../lesson.ts";
import { withMirrors } from "../positions.ts";

/** A road along the top and down the right. With `isRing` it goes on round the other two sides. */
function road(width: number, height: number, isRing: boolean): string {
  const rest = isRing ? "." : "#";
  return [
    ">A".padEnd(width, "."),
    ...new Array(height - 2).fill(`${rest.padEnd(width - 1, "#")}.`),
    `${rest.repeat(width - 1)}*`,
  ].join("\n");
}

const wall = defineLesson({
  name: "wall",
  title: "Turn before the wall",
  idea: 'Before each step, the game calls your `move`. It always answers "right". Ouch.\n' +
    "`view.me.head.x` is your column, from 0. The last column is `view.width - 1`. " +
    'When you are there, answer "down".',
  hint: "Put an `if` above the `return`. If the head's `x` equals `view.width - 1`, " +
    'return "down".\nThe boards differ in width, so counting steps will not do.',
  pictures: [road(9, 7, false), road(6, 7, false), road(8, 5, false)],
  goal: { kind: "score", score: 1, unit: "apple" },
  stepLimit: 20,
  stars: [33, 33],
  answer: {
    typescript: `
const head = view.me.head;
if (head.x === view.width - 1) return "down";
return "right";`,
    python: `
head = view["me"]["head"]
if head["x"] == view["width"] - 1:
    return "down"
return "right"`,
  },
});

const corners = defineLesson({
  name: "corners",
  title: "Four corners",
  idea: "Now the road goes all the way round.\n`view.me.heading` is the way that you are going. " +
    "Keep to it, and turn at each edge. Rows count down from 0 at the top to `view.height - 1`.",
  hint: 'Write one `if` for each corner. Heading "right" in the last column? Go "down". ' +
    'Heading "down" in the last row? Go "left". And so on.\nOtherwise return `view.me.heading`.',
  pictures: [road(9, 7, true), road(6, 7, true), road(8, 5, true)],
  goal: { kind: "score", score: 4, unit: "apple" },
  stepLimit: 100,
  stars: [141, 141],
  answer: {
    typescript: `
const head = view.me.head;
const heading = view.me.heading;
if (heading === "right" && head.x === view.width - 1) return "down";
if (heading === "down" && head.y === view.height - 1) return "left";
if (heading === "left" && head.x === 0) return "up";
if (heading === "up" && head.y === 0) return "right";
return heading;`,
    python: `
head = view["me"]["head"]
heading = view["me"]["heading"]
if heading == "right" and head["x"] == view["width"] - 1:
    return "down"
if heading == "down" and head["y"] == view["height"] - 1:
    return "left"
if heading == "left" and head["x"] == 0:
    return "up"
if heading == "up" and head["y"] == 0:
    return "right"
return heading`,
  },
});

const safe = defineLesson({
  name: "safe",
  title: "Feel your way",
  idea: "Too many bends for an `if` each! Ask instead.\n`safeMoves(view)` lists the moves that " +
    'hit nothing, such as ["down"]. One line can replace all your corners.',
  hint: "On this road only one move is ever safe, so return the first of the list: `[0]`.\n" +
    "Curious? `console.log(safeMoves(view))` prints it, and Tab shows what you print.",
  pictures: withMirrors(`
    > A . # . . . . .
    . # . # . # # # .
    . # . . . # . . *
    . # # # # # . # #
    . . . # . . . # #
    # # . # . # # # #
    # # . . . # # # #`),
  goal: { kind: "score", score: 3, unit: "apple" },
  stepLimit: 100,
  stars: [197, 197],
  answer: {
    typescript: `
const safe = safeMoves(view);
return safe[0];`,
    python: `
safe = safe_moves(view)
return safe[0]`,
  },
});

const apple = defineLesson({
  name: "apple",
  title: "Smell the apple",
  idea: "No road. Your snake is safe, and hungry.\n`view.apples[0]` has an `x` and a `y`, " +
    "as your head has. Compare them, and go towards it.",
  hint: 'If the apple\'s `x` is greater than the head\'s, go "right". If it is less, "left".\n' +
    'Then the same for `y`. A greater `y` is further "down".',
  pictures: withMirrors(`
    . . . . . . . . .
    > > A . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . * . .
    . . . . . . . . .
    . . . . . . . . .`),
  goal: { kind: "score", score: 1, unit: "apple" },
  stepLimit: 20,
  stars: [36, 28],
  answer: {
    typescript: `
const safe = safeMoves(view);
const head = view.me.head;
const apple = view.apples[0];
if (apple.x > head.x) return "right";
if (apple.x < head.x) return "left";
if (apple.y > head.y) return "down";
if (apple.y < head.y) return "up";
return safe[0];`,
    python: `
safe = safe_moves(view)
head = view["me"]["head"]
apple = view["apples"][0]
if apple["x"] > head["x"]:
    return "right"
if apple["x"] < head["x"]:
    return "left"
if apple["y"] > head["y"]:
    return "down"
if apple["y"] < head["y"]:
    return "up"
return safe[0]`,
  },
});

const behind = defineLesson({
  name: "behind",
  title: "It's behind you",
  idea: "A snake cannot turn back on itself: it just carries on.\nPut your last two ideas " +
    "together. Go towards the apple only if that move is in `safeMoves(view)`.",
  hint: "Give each `if` a second test: is this move in the safe list?\n" +
    "When no `if` fits, any safe move will do. It turns you, and then you can try again.",
  pictures: withMirrors(`
    . . . . . . . . .
    . . . . . . . . .
    . * . > > A . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .`),
  goal: { kind: "score", score: 3, unit: "apple" },
  stepLimit: 60,
  stars: [100, 80],
  answer: {
    typescript: `
const safe = safeMoves(view);
const head = view.me.head;
const apple = view.apples[0];
if (apple.x > head.x && safe.includes("right")) return "right";
if (apple.x < head.x && safe.includes("left")) return "left";
if (apple.y > head.y && safe.includes("down")) return "down";
if (apple.y < head.y && safe.includes("up")) return "up";
return safe[0];`,
    python: `
safe = safe_moves(view)
head = view["me"]["head"]
apple = view["apples"][0]
if apple["x"] > head["x"] and "right" in safe:
    return "right"
if apple["x"] < head["x"] and "left" in safe:
    return "left"
if apple["y"] > head["y"] and "down" in safe:
    return "down"
if apple["y"] < head["y"] and "up" in safe:
    return "up"
return safe[0]`,
  },
});

const path = defineLesson({
  name: "path",
  title: "The long way round",
  idea: "Sometimes the way to the apple leads away from it.\n`shortestPath(view, view.apples)` " +
    "searches the whole board, as a satnav does, and lists the moves. Play the first.",
  hint: "Delete everything in `move`. Keep the list in a variable, and return its `[0]`.\n" +
    "You are asked again at the next step, so the rest of the list can go.",
  pictures: withMirrors(`
    . . . . . . . . .
    . . # # # # . . .
    . . . . . # . . .
    > > A . . # . * .
    . . . . . # . . .
    . . . # # # . . .
    . . . . . . . . .`),
  goal: { kind: "score", score: 4, unit: "apple" },
  stepLimit: 80,
  stars: [180, 156],
  answer: {
    typescript: `
const path = shortestPath(view, view.apples);
return path[0];`,
    python: `
path = shortest_path(view, view["apples"])
return path[0]`,
  },
});

const wait = defineLesson({
  name: "wait",
  title: "No way through",
  idea: "You have grown, and your own body is in the way. With no path, `shortestPath` gives " +
    "`null`, which has no first move.\nBut a body moves on. Stay alive until the way opens.",
  hint: "Use the path only `if` there is one. Otherwise play the first of `safeMoves(view)`.\n" +
    "Every good bot has a plan B.",
  pictures: withMirrors(`
    . . . . . # . . .
    . . . . . # . . *
    . . . . . # . . .
    . . . A < < < < <
    . . . . . # . . ^
    . . . . . # . . ^
    . . . . . # . . .`),
  goal: { kind: "score", score: 1, unit: "apple" },
  stepLimit: 60,
  stars: [70, 52],
  answer: {
    typescript: `
const path = shortestPath(view, view.apples);
if (path) return path[0];
return safeMoves(view)[0];`,
    python: `
path = shortest_path(view, view["apples"])
if path:
    return path[0]
return safe_moves(view)[0]`,
  },
});

export const STEERING: readonly Lesson[] = [wall, corners, safe, apple, behind, path, wait];
