import { rgb } from "../../tui/colour.ts";
import { autoPlayItem, EXIT_ITEM, type Game, LOAD_ITEM, WINDOW_ITEMS } from "../game.ts";
import { appearance } from "./ui/appearance.ts";
import { exchange } from "./adapters/exchange.ts";
import { FLEETS, type Options } from "./rules/options.ts";
import { rules, type State } from "./rules/mod.ts";
import { BattleshipsScreen } from "./ui/screen.ts";
import type { Action, BattleshipsView } from "./rules/types.ts";

export const battleships: Game<Options, State, Action, BattleshipsView> = {
  id: "battleships",
  title: "BATTLESHIPS",
  tagline: "Find their fleet before they find yours",
  titleColours: [rgb(0x0087ff, "brightBlue"), rgb(0x87ffff, "brightCyan")],
  emblem: {
    colours: {
      "#": rgb(0xb2b2b2, "silver"),
      "=": rgb(0x6c6c6c, "grey"),
      "~": appearance.colours.water,
      "*": appearance.colours.miss,
      F: appearance.colours.hit,
    },
    rows: [
      "     FF#            ",
      "       #            ",
      "       ##         * ",
      "    #  ###     ##***",
      "    # #####  ##   * ",
      "  ######### ###     ",
      "=================== ",
      " =================  ",
      "~~===============~ ~",
      "~~~~~~~~~~~~~~~~~~~~",
    ],
  },
  rules,
  options: {
    fleet: {
      about: "free (ships of any shape) or classic (10x10; straight ships of 5, 4, 3, 3 and 2)",
      initial: "free",
      dial: { label: "FLEET", keys: ["f"], values: FLEETS },
    },
    rows: { about: "the rows of a free fleet's board, 5 to 26", initial: "8" },
    columns: { about: "the columns of a free fleet's board, 5 to 26", initial: "8" },
    ships: { about: "the ships in a free fleet", initial: "6" },
    blocks: { about: "the cells that a free fleet covers in all", initial: "15" },
  },
  seatCounts: [1, 2],
  menu: [
    { label: "PLAYER VS COMPUTER", about: "You fire first", play: ["person", "bot"] },
    {
      label: "PLAYER VS PLAYER",
      about: "Two people, each with a hidden fleet",
      submenu: WINDOW_ITEMS,
    },
    autoPlayItem(2),
    LOAD_ITEM,
    EXIT_ITEM,
  ],
  help: [
    "# The fleets",
    "Your sea is on the left, and the enemy's on the right. A ship is a group of cells joined " +
    "side to side, so two ships touch at corners at most. Free ships have any shape; classic " +
    "ones are straight. Before the first shot, Space gives you another layout.",
    "",
    "# Firing",
    "Aim with the arrows or type a cell such as b7, and press Enter; or click the cell. " +
    "A hit earns another shot. A cell already shot at is refused and costs nothing. " +
    "Sink every enemy ship to win. The game is saved after every shot.",
    "",
    "# The marks",
    "· water (blue)   ■ ship (black)   o miss (orange)   X hit (red)",
    "/ sunk ship      • the latest shot",
  ],
  appearance,
  createScreen: (preferences) => new BattleshipsScreen(preferences),
  bots: {
    api: import.meta.resolve("./bot/mod.ts"),
    demoBot: "champion",
    rival: "density",
    notes: {
      random: "any cell not yet shot at",
      density: "where a ship most likely lies",
      champion: "plans ahead; the hardest",
    },
  },
  hasSecrets: true,
  saving: { when: "every step", seatCounts: [2] },
  exchange,
};
