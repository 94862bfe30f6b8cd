import * as v from "valibot";
import { parseMessage } from "../../../core/json.ts";
import { ensure, parse } from "../../../core/schema.ts";
import type { Seat } from "../../../engine/outcome.ts";
import { follow, type Followed, positionOf } from "./followed.ts";
import { type Options, tickMsOf } from "./options.ts";
import { MAX_SNAKES, type Position } from "./position.ts";
import { parseRequest, snakeSchema } from "./request.ts";
import { checkDeaths, deathSchema } from "./saved.ts";
import type { BattlesnakeEvent, BattlesnakeView } from "./types.ts";

const schema = v.object({
  request: v.unknown(),
  snakes: v.pipe(v.array(snakeSchema), v.minLength(1), v.maxLength(MAX_SNAKES)),
  deaths: v.array(deathSchema),
  coming: v.array(v.string()),
});

/** A game that another engine plays. A step ignores the actions, and takes the next request. */
export class FollowedGame {
  position: Position;

  /** `coming` holds the requests after the latest one, as JSON. */
  constructor(
    readonly options: Options,
    public latest: Followed,
    private coming: readonly string[],
    readonly tickMs: number = tickMsOf(options),
  ) {
    this.position = positionOf(latest);
  }

  static load(raw: unknown, options: Options): FollowedGame {
    const { request, snakes, deaths, coming } = parse(schema, raw);
    ensure(deaths.length === snakes.length, "deaths: there must be one entry for each snake");
    const latest = { request: parseRequest(request), snakes, deaths };
    checkDeaths(positionOf(latest));
    return new FollowedGame(options, latest, coming);
  }

  get shouts(): string[] {
    return this.latest.snakes.map(({ shout }) => shout);
  }

  view(seat: Seat): BattlesnakeView {
    const { request, snakes } = this.latest;
    return { ...structuredClone(request), you: structuredClone(snakes[seat]) };
  }

  step(): BattlesnakeEvent[] {
    const [next, ...coming] = this.coming;
    ensure(next !== undefined, "the log has no more turns");
    const { followed, events } = follow(this.latest, parseRequest(parseMessage(next)), "log");
    [this.latest, this.coming, this.position] = [followed, coming, positionOf(followed)];
    return events;
  }

  save(): unknown {
    return structuredClone({ ...this.latest, coming: this.coming });
  }
}
