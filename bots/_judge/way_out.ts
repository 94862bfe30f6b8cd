import type { Position } from "botcade/snake";
import { type Field, NEVER } from "../_duelist/field.ts";

/** The work allowed for one move, in cells that floods visit. */
const BUDGET = 1_500_000;

/**
 * Finds out whether a lone snake can live on. It can if its head reaches a cell that its body has
 * left by then, since from there it can follow itself round for ever.
 */
export class WayOut {
  readonly #field: Field;
  readonly #queue: Int32Array;
  /** By place: the flood that last reached it, the steps to it, and the apples on the way. */
  readonly #seenIn: Int32Array;
  readonly #steps: Int32Array;
  readonly #meals: Int32Array;
  #floods = 0;
  #budget = 0;
  /** Places that end the search: the open exit, and poison, which shortens the snake. */
  #goals: number[] = [];
  /** Whether the cells alternate like a chessboard's, which wrapped edges and portals may spoil. */
  #isChequered = true;
  #fullLength = 0;

  constructor(field: Field) {
    const places = field.freeAt.length;
    this.#field = field;
    this.#queue = new Int32Array(places);
    this.#seenIn = new Int32Array(places);
    this.#steps = new Int32Array(places);
    this.#meals = new Int32Array(places);
  }

  /** Whether `move` leaves a way out, or null if the budget ran out. The field must hold `view`. */
  after(view: Position, move: number, budget = BUDGET): boolean | null {
    const field = this.#field;
    const { poison = [], exit, wraps, portals, tail } = view;
    this.#goals = [...poison, ...exit?.isOpen ? [exit.cell] : []].map((at) => field.placeOf(at));
    this.#isChequered = !wraps && portals === undefined;
    this.#fullLength = field.area + Number(tail === "solid");
    this.#budget = budget;
    return this.#escapesBy(field.ahead(field.me, move)) || (this.#budget < 0 ? null : false);
  }

  #escapesBy(place: number): boolean {
    const field = this.#field;
    const { me } = field;
    if (!field.canEnter(me, place) || this.#budget < 0) return false;
    if (field.freeAt[place] > 0 || this.#goals.includes(place)) return true;
    const eats = field.hasApple(place);
    if (eats) field.grow(me, 1);
    const wasFreeAt = field.advance(me, place);
    const escapes = me.length >= this.#fullLength || me.time >= field.stepsLeft ||
      (this.#flood() ?? this.#nextPlaces().some((next) => this.#escapesBy(next)));
    field.retreat(me, wasFreeAt);
    if (eats) field.grow(me, -1);
    return escapes;
  }

  /** The narrowest comes first, since a snake that keeps to the edges wastes the least room. */
  #nextPlaces(): number[] {
    const { exits, freeAt, me } = this.#field;
    const around = (place: number): number[] => [...exits.subarray(4 * place, 4 * place + 4)];
    const room = (place: number): number => around(place).filter((at) => freeAt[at] === 0).length;
    return around(me.head).filter((place) => freeAt[place] < NEVER).sort((a, b) =>
      room(a) - room(b)
    );
  }

  /** True if a shortest path leads out, false if the room cannot last until one opens, else null. */
  #flood(): boolean | null {
    const { exits, freeAt, me, apples, stepsLeft } = this.#field;
    const [queue, seenIn, steps, meals] = [this.#queue, this.#seenIn, this.#steps, this.#meals];
    const flood = ++this.#floods;
    let [size, odd, opensAt] = [1, 0, stepsLeft];
    queue[0] = me.head;
    steps[me.head] = meals[me.head] = 0;
    for (let taken = 0; taken < size; taken++) {
      const place = queue[taken];
      for (let side = 0; side < 4; side++) {
        const next = exits[4 * place + side];
        if (freeAt[next] > 0) {
          if (freeAt[next] + meals[place] <= me.time + steps[place] + 1) return true;
          opensAt = Math.min(opensAt, freeAt[next]);
        } else if (seenIn[next] !== flood) {
          if (this.#goals.includes(next)) return true;
          seenIn[next] = flood;
          steps[next] = steps[place] + 1;
          meals[next] = meals[place] + Number(apples.includes(next));
          odd += steps[next] & 1;
          queue[size++] = next;
        }
      }
    }
    this.#budget -= size;
    const room = size - 1;
    // A path takes odd and even cells in turn, so a surplus of either is no use.
    const longest = this.#isChequered ? Math.min(2 * odd, 2 * (room - odd) + 1, room) : room;
    const mayFillBoard = me.length + room >= this.#fullLength;
    return me.time + longest + 1 < opensAt && !mayFillBoard ? false : null;
  }
}
