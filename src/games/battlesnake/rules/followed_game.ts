import * as v from "valibot";
import { parseMessage } from "../../../core/json.ts";
import { ensure, integer, parse } from "../../../core/schema.ts";
import type { Outcome, Seat } from "../../../engine/outcome.ts";
import { follow, type Followed, type FollowedTurn, positionOf } from "./followed.ts";
import { type Options, tickMsOf } from "./options.ts";
import { outcomeOf, unseenOutcome } from "./outcome.ts";
import { MAX_SNAKES, type Position } from "./position.ts";
import { parseRequest, snakeSchema } from "./request.ts";
import { checkDeaths, deathSchema } from "./saved.ts";
import type { BattlesnakeEvent, BattlesnakeView } from "./types.ts";

const schema = v.object({
  request: v.unknown(),
  snakes: v.pipe(v.array(snakeSchema), v.minLength(1), v.maxLength(MAX_SNAKES)),
  deaths: v.array(deathSchema),
  coming: v.array(v.string()),
  skipped: v.optional(integer()),
  endsUnseen: v.optional(v.literal(true)),
});

/** The requests of a game, as far as they are known beforehand. */
interface KnownRequests {
  /** The requests after the latest one, as JSON. */
  coming: readonly string[];
  /** How many turns the requests so far have left out. They count as no steps. */
  skipped?: number;
  /** Set if the last request does not show the game's end, as a dead snake's last may not. */
  endsUnseen?: true;
}

/** The clock of a served bot, which answers the other engine while its game goes on. */
interface Clock {
  tickMs: number;
  timeLeftMs(): number;
}

/** Goes on to a recorded request. A last one that follows missed turns is the game's `/end`. */
export function followRecorded(
  before: Followed,
  next: BattlesnakeView,
  isLast: boolean,
): FollowedTurn {
  return follow(before, next, isLast && next.turn > before.request.turn + 1 ? "end" : "log");
}

/** A game that another engine plays. A step ignores the actions, and takes the next request. */
export class FollowedGame {
  position: Position;
  readonly tickMs: number;

  constructor(
    readonly options: Options,
    public latest: Followed,
    private known: KnownRequests,
    private readonly clock?: Clock,
  ) {
    this.position = positionOf(latest);
    this.tickMs = clock?.tickMs ?? tickMsOf(options);
  }

  static load(raw: unknown, options: Options): FollowedGame {
    const { request, snakes, deaths, ...known } = parse(schema, raw);
    ensure(deaths.length === snakes.length, "deaths: there must be one entry for each snake");
    const latest = { request: parseRequest(request), snakes, deaths };
    checkDeaths(positionOf(latest));
    return new FollowedGame(options, latest, known);
  }

  get shouts(): string[] {
    return this.latest.snakes.map(({ shout }) => shout);
  }

  get steps(): number {
    return this.position.turn - (this.known.skipped ?? 0);
  }

  get outcome(): Outcome | null {
    const { position, latest: { request, snakes }, known: { coming, endsUnseen, skipped = 0 } } =
      this;
    const outcome = outcomeOf(position, this.options) ??
      (endsUnseen && coming.length === 0 ? unseenOutcome(position) : null);
    const seat = snakes.findIndex(({ id }) => id === request.you.id);
    const rank = outcome?.ranks[seat] ?? 0;
    if (outcome === null || skipped < 2 || rank === 0) return outcome;
    // The requests stopped when their own snake died, so it ranks below those that died unseen.
    const tied = outcome.ranks.filter((other) => other === rank).length;
    return { ...outcome, ranks: outcome.ranks.with(seat, rank + tied - 1) };
  }

  view(seat: Seat): BattlesnakeView {
    const { request, snakes } = this.latest;
    const view = { ...structuredClone(request), you: structuredClone(snakes[seat]) };
    return this.clock === undefined ? view : { ...view, timeLeftMs: this.clock.timeLeftMs() };
  }

  step(): BattlesnakeEvent[] {
    const [next, ...coming] = this.known.coming;
    ensure(next !== undefined, "the log has no more turns");
    const request = parseRequest(parseMessage(next));
    ensure(request.turn > this.position.turn, "the log's turns are out of order");
    const skipped = request.turn - this.steps - 1;
    const { followed, events } = followRecorded(this.latest, request, coming.length === 0);
    [this.latest, this.position] = [followed, positionOf(followed)];
    this.known = { ...this.known, coming, ...(skipped > 0 && { skipped }) };
    return events;
  }

  save(): unknown {
    return { ...structuredClone(this.latest), ...this.known, coming: [...this.known.coming] };
  }
}
