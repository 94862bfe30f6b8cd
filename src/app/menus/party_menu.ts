import { seatFor } from "../../bots/catalog.ts";
import { refusalOf } from "../../core/refusal.ts";
import type { SeatConfig } from "../../engine/start_match.ts";
import { personName } from "../../formats/names.ts";
import type { Game } from "../../games/game.ts";
import { cycleValue } from "../../tui/numbers.ts";
import type { ArcadeSetup } from "../play/live_match.ts";
import type { Arcade } from "../shell/arcade.ts";
import type { Backdrop } from "../shell/dialogs.ts";
import { listOpponents, offeredTo, pickOpponent } from "./bot_picker.ts";
import { betweenArrows, chooseTurn } from "./dial_menu.ts";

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
  const { stage } = arcade;
  const rounds = isInRounds ? game.ui.shortRounds : undefined;
  const settings = { ...arcade.preferences(game).settings, ...rounds && { [rounds.option]: "on" } };
  const sizes = game.seatCounts.filter((count) => count > (rounds ? 1 : 2));
  const intro = rounds ? [`The first to win ${rounds.wins} rounds`] : [];
  const opponents = offeredTo(arcade, listOpponents(game));
  const medium = opponents.find(({ level }) => level === "MEDIUM") ?? opponents[0];
  if (medium === undefined) return await pickOpponent(arcade, game, backdrop).then(() => null);
  const bots = Array.from({ length: sizes.at(-1)! }, () => medium);
  let [size, people, selected] = [sizes.includes(FIRST_SIZE) ? FIRST_SIZE : sizes[0], 1, START_ROW];
  while (true) {
    const seats = bots.slice(0, size).map((bot, seat): SeatConfig =>
      seat < people ? { kind: "person", name: personName(seat) } : seatFor(bot)
    );
    const problem = refusalOf(() => game.start(settings, 0, seats.map(({ kind }) => kind)));
    const choice = await chooseTurn(stage, backdrop, {
      title: rounds?.title ?? "PARTY",
      rows: [
        ["START", ""],
        ["SEATS", betweenArrows(size)],
        ["PEOPLE", betweenArrows(people)],
        ...bots.slice(people, size).map(({ level, name }, index) =>
          [`SEAT ${people + index + 1}`, betweenArrows(level ?? name)] as const
        ),
      ],
      arrows: ["less", "more"],
      lines: () => problem === null ? intro : [[problem, { fg: stage.look.theme.warning }]],
      selected,
    });
    if (choice === null) return null;
    const { row, by } = choice;
    const seat = people + row - PEOPLE_ROW - 1;
    selected = row;
    if (row === START_ROW) {
      if (by === 0 && problem === null) return { game, settings, seats };
    } else if (row === SIZE_ROW) size = cycleValue(sizes, size, by || 1);
    else if (row === PEOPLE_ROW) people = cycleValue(PEOPLE, people, by || 1);
    else if (by !== 0) bots[seat] = cycleValue(opponents, bots[seat], by);
    else {
      const picked = await pickOpponent(arcade, game, backdrop);
      bots[seat] = opponents.find(({ label }) => label === picked?.label) ?? bots[seat];
    }
  }
}
