import assert from "node:assert/strict";
import { joinGame } from "../../src/app/play/join.ts";
import { runMainMenu } from "../../src/app/menus/main_menu.ts";
import { Random } from "../../src/core/random.ts";
import type { Game } from "../../src/games/game.ts";
import { listWaitingGames } from "../../src/net/join/waiting_games.ts";
import { runIn } from "../../src/platform/surroundings.ts";
import { NAMED_KEYS } from "../../src/tui/input.ts";
import { TestArcade } from "../support/arcade.ts";
import { scratch } from "../support/program.ts";
import { LOOKS } from "../support/screens.ts";

const COMMON_KEYS = ["enter", "enter", "enter", "up", "down", "down", "1", "2", "3", "4"];
const ANY_KEY = [
  ...NAMED_KEYS.filter((key) => key !== "space"),
  ..."0123456789abcdefqrstvwxzAP  +-?é界😀\u0301",
  ...["escape", "escape", "backtab", "wheelup", "wheeldown", "ctrl-u", "ctrl-l", "ctrl-z"],
];
const SIZES = [[80, 24], [80, 24], [81, 25], [99, 31], [140, 40], [160, 50], [250, 24], [80, 70]];
const TOO_SMALL = [[1, 1], [79, 24], [80, 23], [20, 5]];
/** The deepest screen is four from a main menu, and GAME OVER is deaf for a moment. */
const WAY_OUT = 12;

/** Works the arcade at random from the menu of `game`. Returns the titles of the boxes that it saw. */
export async function monkey(game: Game, seed: number, events: number) {
  using folder = scratch();
  // WRITE YOUR OWN writes a bot into the working folder, which must not be the checkout.
  const surroundings = { folder: folder.path, variables: {}, write() {} };
  return await runIn(surroundings, () => wander(game, folder, Random.fromSeed(seed), events));
}

async function wander(game: Game, folder, random: Random, events: number) {
  const titles = new Set<string>();
  while (events > 0) {
    const look = random.pick(Object.values(LOOKS));
    await using host = await TestArcade.open(
      folder.data,
      (arcade) => runMainMenu(arcade, game),
      look,
    );
    let guest: TestArcade | null = null;
    try {
      for (let left = 20 + random.below(300); left > 0 && !host.ended; left--, events--) {
        const cabinet = guest?.ended === false && random.below(2) === 0 ? guest : host;
        const frame = cabinet.frame;
        const rows = frame.rows().join("\n");
        assert.doesNotMatch(rows, /undefined|NaN|\[object/);
        for (const [, title] of rows.matchAll(/─ ([A-Z][A-Z :?-]+) ─/g)) titles.add(title);
        const [waiting] = rows.includes("WAITING FOR") ? listWaitingGames(folder.data) : [];
        if (waiting !== undefined && random.below(4) > 0) {
          await guest?.[Symbol.asyncDispose]();
          guest = await TestArcade.open(folder.data, (arcade) => joinGame(arcade, waiting));
        }
        await act(cabinet, frame.hotspots.filter(({ target }) => target[0] !== "game"), random);
      }
      await getOut(host);
      if (guest?.isLent === false) await getOut(guest);
    } finally {
      await guest?.[Symbol.asyncDispose]();
    }
  }
  return titles;
}

export async function act(
  cabinet: TestArcade,
  hotspots: TestArcade["frame"]["hotspots"],
  random: Random,
) {
  const { width, height } = cabinet.arcade.stage.size;
  const anyKey = () => ({ type: "key", key: random.pick(ANY_KEY) } as const);
  const roll = random.below(100);
  if (roll < 35 && hotspots.length > 0) {
    const { x, y } = random.pick(hotspots).area;
    await cabinet.send({ type: "mouse", x, y });
  } else if (roll < 50) await cabinet.press(random.pick(COMMON_KEYS));
  else if (roll < 70) await cabinet.send(anyKey());
  else if (roll < 73) await cabinet.send(...Array.from({ length: 6 }, anyKey));
  else if (roll < 76) {
    await cabinet.send({ type: "mouse", x: random.below(width + 2), y: random.below(height + 2) });
  } else if (roll < 79) {
    if (roll === 76) {
      await cabinet.resize(...random.pick(TOO_SMALL) as [number, number]);
      await cabinet.send(anyKey());
    }
    await cabinet.resize(...random.pick(SIZES) as [number, number]);
  } else if (roll < 80) await cabinet.send({ type: "resumed" });
  else for (let skips = random.below(6); skips >= 0; skips--) await cabinet.skip(700);
}

async function getOut(cabinet: TestArcade) {
  for (let tries = 0; !cabinet.ended && !cabinet.atMainMenu; tries++) {
    assert.ok(tries < WAY_OUT, `No way out of:\n${cabinet.frame.rows().join("\n")}`);
    if (!await cabinet.choose("EXIT")) await cabinet.press("escape");
    await cabinet.skip(1000);
  }
}
