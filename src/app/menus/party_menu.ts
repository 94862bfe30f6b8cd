import { seatFor } from "../../bots/catalog.ts";
import { refusalOf } from "../../core/refusal.ts";
import type { SeatConfig } from "../../engine/start_match.ts";
import { personName } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import { cycle } from "../../tui/numbers.ts";
import { tabulate } from "../../tui/text.ts";
import type { ArcadeSetup } from "../play/live_match.ts";
import type { Arcade } from "../shell/arcade.ts";
import { type Backdrop, choose } from "../shell/dialogs.ts";
import { listOpponents, pickOpponent } from "./bot_picker.ts";

const FIRST_SIZE = 4;
/** How many people can play. One keyboard has two sets of steering keys. */
const PEOPLE = [0, 1, 2];
const [START_ROW, SIZE_ROW, PEOPLE_ROW] = [0, 1, 2];

/**
 * Sets up a game of three or more, or the game's short rounds for two or more: people in the first
 * seats, and a bot in each of the others.
 */
export async function setUpParty(
  arcade: Arcade,
  game: Game,
  backdrop: Backdrop,
  isInRounds = false,
): Promise<ArcadeSetup | null> {
  const rounds = isInRounds ? game.ui.shortRounds : undefined;
  const settings = { ...arcade.preferences(game).settings, ...rounds && { [rounds.option]: "on" } };
  const sizes = game.seatCounts.filter((count) => count > (rounds ? 1 : 2));
  const intro = rounds ? [`The first to win ${rounds.wins} rounds`] : [];
  const opponents = listOpponents(game);
  const medium = opponents.find(({ level }) => level === "MEDIUM") ?? opponents[0];
  if (medium === undefined) return await pickOpponent(arcade, game, backdrop).then(() => null);
  const bots = Array.from({ length: sizes.at(-1)! }, () => medium);
  let [size, people, selected] = [sizes.includes(FIRST_SIZE) ? FIRST_SIZE : sizes[0], 1, START_ROW];
  while (true) {
    const seats = bots.slice(0, size).map((bot, seat): SeatConfig =>
      seat < people ? { kind: "person", name: personName(seat) } : seatFor(bot)
    );
    const problem = refusalOf(() => game.start(settings, 0, seats.map(({ kind }) => kind)));
    const rows = tabulate([
      ["START"],
      ["SEATS", `◄ ${size} ►`],
      ["PEOPLE", `◄ ${people} ►`],
      ...bots.slice(people, size).map((
        bot,
        index,
      ) => [`SEAT ${people + index + 1}`, `◄ ${bot.level ?? bot.name} ►`]),
    ], "ll");
    // The second number is how far the row is turned; 0 is Enter.
    const choice = await choose<[row: number, by: number] | null>(arcade.stage, backdrop, {
      title: rounds?.title ?? "PARTY",
      lines: problem === null ? intro : [[problem, { fg: arcade.stage.look.theme.warning }]],
      items: rows.map((label, row) => [label, [row, 0]]),
      selected,
      shortcuts: [
        { key: "left", label: "less", answer: (chosen) => [chosen![0], -1] },
        { key: "right", label: "more", answer: (chosen) => [chosen![0], 1] },
      ],
      escape: ["back", null],
    });
    if (choice === null) return null;
    const [row, by] = choice;
    const turn = <T>(values: readonly T[], value: T): T =>
      values[cycle(values.indexOf(value), by || 1, values.length)];
    const seat = people + row - PEOPLE_ROW - 1;
    selected = row;
    if (row === START_ROW) {
      if (by === 0 && problem === null) return { game, settings, seats };
    } else if (row === SIZE_ROW) size = turn(sizes, size);
    else if (row === PEOPLE_ROW) people = turn(PEOPLE, people);
    else if (by !== 0) bots[seat] = turn(opponents, bots[seat]);
    else {
      const picked = await pickOpponent(arcade, game, backdrop);
      bots[seat] = opponents.find(({ label }) => label === picked?.label) ?? bots[seat];
    }
  }
}
