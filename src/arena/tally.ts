import type { Plan } from "../formats/results.ts";
import { forEachDuel, pointsFor } from "./duels.ts";
import { sum } from "./elo.ts";
import type { SeedScore } from "./ratings.ts";
import { gameCountOf } from "./rounds.ts";
import { Sample } from "./sample.ts";
import type { Played } from "./schedule.ts";
import { Sprt } from "./sprt.ts";
import { Standing } from "./standing.ts";
import type { HeadToHead } from "./summary.ts";

/** How the first of two bots has done against the second. */
interface Rivalry extends HeadToHead {
  bots: readonly [number, number];
  /** Their score on the last seed that they have played from every seat. */
  latest: SeedScore | null;
  /** Only in games played alone: the first bot's lead on each seed. */
  leads: { score: Sample; steps: Sample } | null;
}

/** The counts of a contest. Games must come in the order of its schedule, but some may be missing. */
export class Tally {
  readonly standings: Standing[];
  /** There is a rivalry for every two bots that are to meet. */
  readonly rivalries: Rivalry[] = [];
  readonly seedScores: SeedScore[] = [];
  readonly sprt: Sprt | null;
  played = 0;
  /** By bot, how many games it could not be started for, and the last reason. */
  readonly unplayed = new Map<number, { games: number; reason: string }>();
  readonly #byBots: Rivalry[][];
  /** The games so far of the current group on the current seed. */
  #open: Played[] = [];
  #round = -1;
  /** For the sequential test: a histogram of the first bot's half-points in a rotation. */
  readonly #scoreCounts: number[];

  constructor(readonly plan: Plan) {
    this.standings = plan.entrants.map((_, bot) => new Standing(bot));
    this.sprt = plan.sprt ? new Sprt(plan.sprtElo) : null;
    this.#scoreCounts = new Array(2 * Math.max(2, plan.seats * (plan.seats - 1)) + 1).fill(0);
    this.#byBots = plan.entrants.map(() => []);
    const allMeet = !plan.gauntlet || plan.seats > 2;
    for (let first = 0; first < (allMeet ? plan.entrants.length : 1); first++) {
      for (let second = first + 1; second < plan.entrants.length; second++) {
        const rivalry = newRivalry([first, second], plan.seats);
        this.rivalries.push(rivalry);
        this.#byBots[first][second] = this.#byBots[second][first] = rivalry;
      }
    }
  }

  /** Whether the sequential test has ended the contest. */
  get isDecided(): boolean {
    return this.sprt !== null && this.sprt.verdict !== "unknown";
  }

  /** Returns the rivalry of two bots. The lower index is the first of its `bots`. */
  rivalry(bot: number, other: number): Rivalry | undefined {
    return this.#byBots[bot][other];
  }

  add(played: Played): void {
    const { seed, group, bots } = played;
    this.played++;
    bots.forEach((bot, seat) => this.standings[bot].add(played, seat));
    if (seed !== this.#open[0]?.seed) this.#round++;
    if (seed !== this.#open[0]?.seed || group !== this.#open[0].group) this.#open = [];
    if (bots.length === 1) {
      for (const earlier of this.#open) {
        this.#compareAlone(earlier, played);
      }
    } else forEachDuel(played, (a, b, points) => countGame(this.#byBots[a][b], points));
    this.#open.push(played);
    if (bots.length > 1 && this.#open.length === bots.length) this.#addRotation();
  }

  addUnplayed(bot: number, reason: string): void {
    this.unplayed.set(bot, { games: (this.unplayed.get(bot)?.games ?? 0) + 1, reason });
  }

  /** How `bot` has done against `other`. Null if they have not met. */
  headToHead(bot: number, other: number): HeadToHead | null {
    const { wins = 0, draws = 0, losses = 0 } = this.rivalry(bot, other) ?? {};
    if (wins + draws + losses === 0) return null;
    return bot < other ? { wins, draws, losses } : { wins: losses, draws, losses: wins };
  }

  /**
   * Adds the finished rotation to the ratings, which count a game only once its bots have played
   * its seed from every seat.
   */
  #addRotation(): void {
    for (const played of this.#open) {
      forEachDuel(played, (first, second, share) => {
        const rivalry = this.#byBots[first][second];
        if (rivalry.latest?.round !== this.#round) {
          rivalry.latest = { bots: rivalry.bots, round: this.#round, games: 0, points: 0 };
          this.seedScores.push(rivalry.latest);
        }
        rivalry.latest.games++;
        rivalry.latest.points += share;
      });
    }
    if (this.sprt === null) return;
    let points = 0;
    for (const played of this.#open) {
      forEachDuel(played, (first, _second, share) => points += first === 0 ? share : 0);
    }
    this.#test(points);
  }

  #compareAlone(first: Played, second: Played): void {
    const rivalry = this.#byBots[first.bots[0]][second.bots[0]];
    const score = first.result.scores[0] - second.result.scores[0];
    const steps = first.result.steps - second.result.steps;
    rivalry.leads!.score.add(score);
    rivalry.leads!.steps.add(steps);
    countGame(rivalry, pointsFor(score || -steps));
    if (this.sprt !== null) this.#test(2 * pointsFor(score || -steps));
  }

  /** The test decides only on whole rounds, since the first groups of one may be the weakest. */
  #test(points: number): void {
    this.#scoreCounts[2 * points]++;
    const { entrants, seats, gauntlet } = this.plan;
    const groups = seats === 1 ? 1 : gameCountOf(entrants.length, { games: 1, seats, gauntlet });
    if (sum(this.#scoreCounts) % groups === 0) this.sprt!.update(this.#scoreCounts);
  }
}

function newRivalry(bots: [number, number], seats: number): Rivalry {
  const leads = seats === 1 ? { score: new Sample(), steps: new Sample() } : null;
  return { bots, latest: null, leads, wins: 0, draws: 0, losses: 0 };
}

function countGame(record: HeadToHead, points: number): void {
  record[points === 1 ? "wins" : points === 0 ? "losses" : "draws"]++;
}
