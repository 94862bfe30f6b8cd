/** Plays the daily run, and stores each try. */

import { reasonOf } from "../../core/refusal.ts";
import { counted } from "../../core/wording.ts";
import type { MatchResult } from "../../engine/result.ts";
import { type ChallengeProgress, progressIn } from "../../formats/progress.ts";
import { streakOn, withDailyTry } from "../../formats/records.ts";
import { MOST_STARS, type Verdict } from "../../games/challenge.ts";
import type { Game } from "../../games/game.ts";
import { addFinisher } from "../../store/daily.ts";
import { addTry, readProgress } from "../../store/progress.ts";
import { changeRecords } from "../../store/records.ts";
import type { Span } from "../../tui/canvas.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, notice, showPage, tell } from "../shell/dialogs.ts";
import { dailyChallenge, MEDALS, withMedals } from "./daily_challenge.ts";
import { dailyTablePage, finishersOf } from "./daily_table.ts";
import { playChallenge, type TryReport } from "./play_challenge.ts";

const HOST_NAME = "(the host)";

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
