import { type Cell, DIRECTIONS, type SnakeBot } from "botcade/snake";

const WALL = 2 ** 30;

/**
 * A sparring partner that looks one move ahead. Of the moves that do not kill it, it prefers, in
 * this order: a cell that the rival's head cannot enter too, the most room, the nearest apple.
 */
export default {
  game: "snake",
  move(view) {
    const { me, rivals, apples } = view;
    const stride = view.width + 2;
    const offsets = [-stride, 1, stride, -1];
    const placeOf = ({ x, y }: Cell) => (y + 1) * stride + x + 1;
    const touches = (cell: Cell, place: number) => offsets.includes(placeOf(cell) - place);
    const blocked = new Int32Array(stride * (view.height + 2)).fill(WALL);
    for (let y = 0; y < view.height; y++) {
      blocked.fill(0, placeOf({ x: 0, y }), placeOf({ x: view.width, y }));
    }
    for (const snake of [me, ...rivals]) {
      const mayEat = snake !== me && apples.some((apple) => touches(apple, placeOf(snake.head)));
      const staying = snake.body.slice(0, mayEat ? snake.length : snake.length - 1);
      for (const cell of staying) blocked[placeOf(cell)] = WALL;
    }
    const options = DIRECTIONS
      .map((move, index) => ({ move, index, place: placeOf(me.head) + offsets[index] }))
      .filter(({ index, place }) => blocked[place] === 0 && DIRECTIONS[index ^ 2] !== me.heading)
      .map(({ move, place }) => ({
        move,
        headOn: Number(rivals.some(({ head }) => touches(head, place))),
        ...explore(blocked.slice(), stride, place, apples.map(placeOf)),
      }));
    options.sort((a, b) => a.headOn - b.headOn || b.room - a.room || a.toApple - b.toApple);
    return options[0]?.move ?? me.heading;
  },
} satisfies SnakeBot;

const queue = new Int32Array(200 * 200);

/** Its own flood fill, as `floodFill` would take most of a benchmark's time. */
function explore(steps: Int32Array, stride: number, start: number, apples: number[]) {
  let room = 1;
  steps[queue[0] = start] = 1;
  for (let taken = 0; taken < room; taken++) {
    const place = queue[taken];
    const further = steps[place] + 1;
    if (steps[place + 1] === 0) steps[queue[room++] = place + 1] = further;
    if (steps[place - 1] === 0) steps[queue[room++] = place - 1] = further;
    if (steps[place + stride] === 0) steps[queue[room++] = place + stride] = further;
    if (steps[place - stride] === 0) steps[queue[room++] = place - stride] = further;
  }
  return { room, toApple: Math.min(...apples.map((apple) => steps[apple] || WALL)) };
}
