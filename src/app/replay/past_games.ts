/** PAST GAMES: the list of the last games of one kind, each of which opens in the viewer. */

import { basename } from "node:path";
import { reasonOf } from "../../core/refusal.ts";
import { counted } from "../../core/wording.ts";
import { localTime } from "../../formats/dates.ts";
import { tidyName } from "../../formats/names.ts";
import type { ReplayHeading } from "../../formats/replay.ts";
import type { Game } from "../../games/game.ts";
import { orElse } from "../../platform/files.ts";
import { listPastGames, PAST_GAMES_KEPT, readHeading } from "../../store/past_games.ts";
import { readReplay } from "../../store/replays.ts";
import { padEnd } from "../../tui/text.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, choose, tell } from "../shell/dialogs.ts";
import { reviewReplay, watchReplay } from "./viewer.ts";

const TITLE = "PAST GAMES";
const LIST_WIDTH = 72;

/** Shows the list until the player backs out. */
export async function showPastGames(arcade: Arcade, game: Game, backdrop: Backdrop): Promise<void> {
  const { stage, dataFolder, guest } = arcade;
  const paths = listPastGames(dataFolder, game);
  if (paths.length === 0) {
    return await tell(
      stage,
      backdrop,
      TITLE,
      `The last ${PAST_GAMES_KEPT} games will be kept here.`,
    );
  }
  const canReview = game.review.judge !== null;
  const labels = new Map<string, string>();
  for (let selected = 0;;) {
    const choice = await choose<{ index: number; reviews: boolean } | null>(stage, backdrop, {
      title: TITLE,
      minWidth: LIST_WIDTH,
      items: paths.map((path, index) => [
        () => labels.getOrInsertComputed(path, describe),
        { index, reviews: canReview },
      ]),
      selected,
      shortcuts: canReview
        ? [{
          key: "w",
          label: "watch from the start",
          answer: (one) => ({ ...one!, reviews: false }),
        }]
        : [],
      escape: ["back", null],
    });
    if (choice === null) return;
    selected = choice.index;
    try {
      const recording = readReplay(paths[selected]);
      const path = guest === null ? paths[selected] : undefined;
      if (choice.reviews) await reviewReplay(arcade, recording, { path });
      else await watchReplay(arcade, recording, undefined, path);
    } catch (error) {
      await tell(stage, backdrop, TITLE, reasonOf(error));
    }
  }
}

/** Describes a game in columns of fixed widths, since only the files in sight are read. */
function describe(path: string): string {
  const heading = orElse(() => readHeading(path), null);
  if (heading === null) return `${padEnd(basename(path), 18)}cannot be opened`;
  const { recordedAt, seats, result: { steps } } = heading;
  return [
    localTime(recordedAt),
    padEnd(verdictOf(heading), 10),
    padEnd(counted(steps, "step"), 11),
    seats.map(({ name }) => tidyName(name)).join(" vs "),
  ].join("  ");
}

/** The result for the one person who played, or else who won. */
function verdictOf({ seats, result: { winner, scores } }: ReplayHeading): string {
  if (seats.length === 1) return `score ${scores[0]}`;
  if (winner === null) return "draw";
  const people = seats.filter(({ kind }) => kind === "person");
  if (people.length !== 1) return `seat ${winner + 1} won`;
  return seats[winner] === people[0] ? "won" : "lost";
}
