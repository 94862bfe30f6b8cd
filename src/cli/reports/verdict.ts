/** The sentences under a contest's table. */

import type { Lead } from "../../arena/lead.ts";
import { SPRT_ELO } from "../../arena/sprt.ts";
import type { RatingTable } from "../../arena/table.ts";
import { counted } from "../../core/wording.ts";
import { figure, signed, withInterval } from "./figures.ts";

export function verdictLines(table: RatingTable): string[] {
  const { plan, compared, verdict, lead, played, planned } = table;
  const [first, rival] = compared.map((bot) => plan.entrants[bot].name);
  const isAgainstAll = plan.sprt && plan.entrants.length > 2;
  const second = isAgainstAll ? "the rest" : rival;
  const advice = played < planned ? "the contest is not finished" : "play more --games";
  const sentence = {
    better: `${first} is better than ${second}.`,
    worse: `${first} is worse than ${second}.`,
    level: `${first} is level with ${second}: neither leads by ${SPRT_ELO} Elo.`,
    unknown: `It is not known yet whether ${first} is better than ${second}; ${advice}.`,
  }[verdict];
  const details = lead === null || isAgainstAll ? [] : [
    describeLead(lead, verdict !== "unknown"),
    ...plan.sprt ? sequentialNotes(table, lead) : [],
  ];
  return [
    ...isAgainstAll ? [] : fieldNotes(table),
    plan.sprtElo ? describeTest(table, first, second, advice) : sentence,
    ...details.map((line) => `  ${line}`),
    ...entryNotes(table),
  ];
}

/** The outcome of `--sprt=LOW,HIGH`, which rules out one of the two and proves neither. */
function describeTest(
  { plan, hasPassed }: RatingTable,
  first: string,
  second: string,
  advice: string,
): string {
  const [low, high] = plan.sprtElo!;
  if (hasPassed === undefined) {
    return `The test of ${low} against ${high} Elo has not decided; ${advice}.`;
  }
  const bound = hasPassed ? `more than ${low}` : `less than ${high}`;
  const outcome = hasPassed ? "passes" : "fails";
  return `The test ${outcome}: the lead of ${first} over ${second} is ${bound} Elo.`;
}

/** What a reader must know of the entries before trusting the table. */
export function entryNotes({ plan, unplayed }: RatingTable): string[] {
  return [
    ...unplayed.map(({ bot, games, reason }) =>
      `Not played: ${counted(games, "game")} of ${bot}: ${reason}`
    ),
    ...plan.copies.map((names) =>
      `${new Intl.ListFormat("en-GB").format(names)} are the same bytes.`
    ),
  ];
}

/**
 * Among three bots or more, a row is about the whole field and the verdict about one pair. Each
 * can be known while the other is not, so both say what they are about.
 */
function fieldNotes({ plan, rows, headToHead: { wins, draws, losses } }: RatingTable): string[] {
  if (rows.length < 3 || plan.seats === 1) return [];
  const ratings = rows.flatMap(({ rating }) => rating ?? []);
  const above = ratings.filter(({ low }) => Math.round(low) > 0).length;
  const below = ratings.filter(({ high }) => Math.round(high) < 0).length || "none";
  const subject = above === 0 ? "no bot is" : above === 1 ? "1 bot is" : `${above} bots are`;
  const pair = plan.gauntlet ? "the first bot and its best rival" : "the best two";
  return [
    `Over all games, ${subject} known to be above the average (0), and ${below} below.`,
    `Head to head, by only the ${counted(wins + draws + losses, "game")} between ${pair}:`,
  ];
}

function describeLead(lead: Lead, isKnown: boolean): string {
  const { measure, sweep, low, high } = lead;
  if (sweep !== undefined) {
    const [outcome, bound] = sweep === 1
      ? ["won", `at least ${signed(low)}`]
      : ["lost", `at most ${signed(high)}`];
    const conclusion = isKnown ? `: a lead of ${bound} Elo` : ", but they are too few to tell";
    return `It ${outcome} every game between them${conclusion}.`;
  }
  const show = measure === "Elo"
    ? signed
    : (value: number): string => (value > 0 ? "+" : "") + figure(value);
  const how = {
    Elo: "Elo between them",
    score: "score, seed for seed",
    steps: "steps, at equal scores",
  };
  return `The difference in ${how[measure]}: ${withInterval(lead, show)}`;
}

/**
 * Returns the notes that `--sprt` needs, since its verdict comes from the test and its intervals do
 * not.
 */
function sequentialNotes(
  { plan, verdict, headToHead }: RatingTable,
  { low, high }: Lead,
): string[] {
  const { wins, draws, losses } = headToHead;
  const notes = plan.seats === 1
    ? [`The test counts seeds: it won ${wins}, drew ${draws} and lost ${losses}.`]
    : [];
  if (verdict !== "unknown") {
    notes.push("Stopping early biases these figures; to measure the gap, leave out --sprt.");
  } else if (low === 0 || high === 0) {
    notes.push("The test has not ruled out a tie, so the interval is widened to reach 0.");
  }
  return notes;
}
