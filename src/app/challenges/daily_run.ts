/** One UTC day's challenge. It follows from the day alone, so it is the same on every machine. */

import { reasonOf } from "../../core/refusal.ts";
import { ensure } from "../../core/schema.ts";
import { counted } from "../../core/wording.ts";
import type { MatchResult } from "../../engine/result.ts";
import { fingerprint } from "../../engine/verify.ts";
import type { Finisher } from "../../formats/daily.ts";
import { DAY_MS } from "../../formats/dates.ts";
import { type ChallengeProgress, progressIn } from "../../formats/progress.ts";
import { streakOn, withDailyTry } from "../../formats/records.ts";
import { type Challenge, meetsGoal, MOST_STARS, type Verdict } from "../../games/challenge.ts";
import type { Game } from "../../games/game.ts";
import type { DailyGame } from "../../games/ui.ts";
import { orElse } from "../../platform/files.ts";
import { addFinisher, readFinishers } from "../../store/daily.ts";
import { addTry, readProgress } from "../../store/progress.ts";
import { changeRecords } from "../../store/records.ts";
import type { Span } from "../../tui/canvas.ts";
import { type Page, textPage } from "../../tui/page.ts";
import { tabulate } from "../../tui/text.ts";
import { type Launch, LiveMatch } from "../play/live_match.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, notice, showPage, tell } from "../shell/dialogs.ts";
import { demoSetup, playChallenge, type TryReport } from "./play_challenge.ts";

/** By stars. */
export const MEDALS = ["no medal", "BRONZE", "SILVER", "GOLD"];
const HOST_NAME = "(the host)";

/** A cache of each game's latest challenge, so that its bot plays once for all of a server's guests. */
const medalCache = new Map<Game, Challenge>();

export function dailyId({ id }: Game, day: string): string {
  return `${id}/daily/${day}`;
}

/** Returns the day's challenge without its medals. `game` must have a daily run. */
export function dailyChallenge(game: Game, day: string): Challenge & DailyGame {
  const daily = game.ui.daily!(Date.parse(day) / DAY_MS);
  const seeds = [parseInt(fingerprint([game.id, day]), 16)];
  return { ...daily, id: dailyId(game, day), game: game.id, seeds, stars: [] };
}

/** Lets the game's best bot play the day's seed, and sets the medals by its steps. */
async function withMedals(game: Game, day: string, launch: Launch): Promise<Challenge> {
  const challenge = dailyChallenge(game, day);
  const cached = medalCache.get(game);
  if (cached?.id === challenge.id) return cached;
  using live = await LiveMatch.start(demoSetup(game, challenge), challenge.seeds[0], launch);
  const result = await live.match.run();
  const problem = `${game.bots.demoBot} sets the medals, and did not finish`;
  ensure(meetsGoal(challenge.goal, result), problem);
  const [silver, gold] = challenge.margins.map((margin) => Math.ceil(margin * result.steps));
  medalCache.set(game, { ...challenge, stars: [silver, gold] });
  return medalCache.get(game)!;
}

export async function playDailyRun(
  arcade: Arcade,
  game: Game,
  day: string,
  backdrop: Backdrop,
): Promise<void> {
  const { stage, sharedFolder } = arcade;
  const { title, unit } = dailyChallenge(game, day);
  stage.show(notice(backdrop, "DAILY RUN", ["A bot is setting the medals…"]));
  const challenge = await withMedals(game, day, arcade.launch).catch(reasonOf);
  if (typeof challenge === "string") return await tell(stage, backdrop, "CANNOT START", challenge);
  const [silver, gold] = challenge.stars;
  const offer = {
    game,
    challenge,
    intro: `DAILY RUN of ${day}: ${title}. GOLD in ${counted(gold!, unit)}, SILVER in ${silver}`,
    // An earlier run would give away the secrets of a game that has any.
    ghost: game.hasSecrets ? null : { folder: sharedFolder, name: `${game.id}/daily` },
    async record(result: MatchResult | null, verdict: Verdict | null): Promise<TryReport> {
      const report = await enterDailyTry(arcade, game, day, result, verdict);
      if (verdict?.stars !== MOST_STARS) report.lines.push(`GOLD ${gold}, SILVER ${silver}`);
      return report;
    },
  };
  if (await playChallenge(arcade, offer) === "table") {
    await showPage(stage, dailyTablePage(sharedFolder, [game], day));
  }
}

/** Stores a try. In a game with secrets only the first counts, since it gives them away. */
export async function enterDailyTry(
  { dataFolder, sharedFolder, guest }: Pick<Arcade, "dataFolder" | "sharedFolder" | "guest">,
  game: Game,
  day: string,
  result: MatchResult | null,
  verdict: Verdict | null,
): Promise<TryReport> {
  const challenge = dailyChallenge(game, day);
  const isPractice = game.hasSecrets &&
    progressIn(readProgress(dataFolder), challenge.id).tries > 0;
  const progress = isPractice
    ? readProgress(dataFolder)
    : await addTry(dataFolder, challenge, verdict);
  const score = result?.scores[0] ?? 0;
  const records = await changeRecords(
    dataFolder,
    (held) => withDailyTry(held, game.id, day, score),
  );
  const name = guest?.name ?? HOST_NAME;
  if (verdict?.passed && !isPractice) {
    const finisher = { game: game.id, name, steps: verdict.total, stars: verdict.stars };
    await addFinisher(sharedFolder, day, finisher);
  }
  const [today, streak] = [progressIn(progress, challenge.id), streakOn(records, game.id, day)];
  const finishers = finishersOf(sharedFolder, game, day);
  const hasRivals = finishers.some((other) => other.name !== name);
  const medal: Span[] = verdict?.passed ? [[MEDALS[verdict.stars], { bold: true }]] : [];
  return {
    lines: [
      ...isPractice ? ["Only the first try counts."] : medal,
      today.best === null ? `Try ${today.tries}` : `Best today ${today.best}, try ${today.tries}`,
      `Streak: ${counted(streak, "day")}`,
    ],
    share: `Botcade ${day}, ${challenge.title}: ${describeBest(today, challenge.unit)}, ` +
      `${today.tries} ${today.tries === 1 ? "try" : "tries"}, streak ${streak}`,
    items: hasRivals ? [["TABLE", "table"]] : [],
  };
}

function describeBest({ best, stars }: ChallengeProgress, unit: string): string {
  return best === null ? "not finished" : `${MEDALS[stars]} in ${counted(best, unit)}`;
}

/** Who has finished the day's run, the best first. A damaged file counts as empty. */
export function finishersOf(sharedFolder: string, game: Game, day: string): Finisher[] {
  return orElse(() => readFinishers(sharedFolder, game.id, day), []);
}

/** The day's table of each of `games` that has a daily run. */
export function dailyTablePage(sharedFolder: string, games: readonly Game[], day: string): Page {
  const lines = games.filter(({ ui }) => ui.daily !== undefined).flatMap((game) => {
    const { title, unit } = dailyChallenge(game, day);
    const rows = finishersOf(sharedFolder, game, day).map(({ name, steps, stars }, index) => [
      `${index + 1}`,
      name,
      counted(steps, unit),
      MEDALS[stars],
    ]);
    const table = rows.length > 0 ? tabulate(rows, "rlrl") : ["Nobody has finished yet."];
    return ["", `# ${game.ui.title}: ${title}`, ...table];
  }).slice(1);
  return textPage(`DAILY RUN of ${day}`, () => lines);
}
