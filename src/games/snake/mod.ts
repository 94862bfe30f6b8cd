import { rgb } from "../../tui/colour.ts";
import { autoPlayItem, EXIT_ITEM, type Game, LOAD_ITEM } from "../game.ts";
import { appearance } from "./ui/appearance.ts";
import { battlesnake } from "./adapters/battlesnake.ts";
import { type Options, rankingTable } from "./rules/options.ts";
import { rules, type State } from "./rules/mod.ts";
import { SnakeScreen } from "./ui/screen.ts";
import type { Direction, SnakeView } from "./rules/types.ts";

export const snake: Game<Options, State, Direction, SnakeView> = {
  id: "snake",
  title: "SNAKE",
  tagline: "Eat, grow, and keep out of your own way",
  titleColours: [rgb(0x00af5f, "green"), rgb(0xd7ff5f, "brightGreen")],
  emblem: {
    colours: {
      "#": appearance.colours.body,
      H: appearance.colours.head,
      o: appearance.colours.apple,
    },
    rows: [
      "########  #####H  o",
      "#      #  #        ",
      "#      #  #        ",
      "#####  #  #######  ",
      "    #  #        #  ",
      "    #  #        #  ",
      "#####  ##########  ",
      "#                  ",
      "#                  ",
      "#############      ",
    ],
  },
  rules,
  options: {
    size: {
      about: "the board for one snake, WxH from 6x6 to 200x200",
      initial: "40x40",
      seatCount: 1,
      dial: {
        label: "SIZE",
        keys: ["s"],
        values: ["40x40", "60x40", "78x40", "60x60", "100x80", "10x10", "20x20"],
      },
    },
    dualSize: {
      about: "the board for a duel",
      initial: "80x40",
      seatCount: 2,
      dial: { label: "DUAL SIZE", keys: ["d"], values: ["80x40", "100x50", "120x60", "40x20"] },
    },
    speed: {
      about: "1 to 5: 5, 7.5, 10, 15 or 20 steps a second",
      initial: "3",
      dial: { label: "SPEED", keys: ["+", "-"], values: ["1", "2", "3", "4", "5"] },
    },
    apples: { about: "where apples appear: reachable or anywhere", initial: "reachable" },
    steps: {
      about: "the step limit for bots; auto is 5000 in a duel and none alone",
      initial: "auto",
    },
  },
  seatCounts: [1, 2],
  menu: [
    { label: "SINGLE PLAY", about: "One snake, one apple, and the ranking", play: ["person"] },
    {
      label: "DUAL PLAY",
      about: "Two snakes: the survivor wins",
      submenu: [
        { label: "TWO PLAYERS", about: "Share the keyboard", play: ["person", "person"] },
        { label: "PLAYER VS BOT", about: "You start top left", play: ["person", "bot"] },
        { label: "BOT VS PLAYER", about: "You start bottom right", play: ["bot", "person"] },
        { label: "BOT VS BOT", about: "Watch a duel", play: ["bot", "bot"] },
      ],
    },
    autoPlayItem(1),
    LOAD_ITEM,
    { label: "RANKING", about: "The top ten for each size and speed", open: "ranking" },
    EXIT_ITEM,
  ],
  help: [
    "# Moving",
    "Steer with the arrows or WASD. Two quick turns both happen, in order. " +
    "A snake cannot reverse, and may follow right behind a tail.",
    "",
    "# Single play",
    "Each apple scores 1 and adds 1 to your length. The wall and your own body kill you; " +
    "filling the board wins. Boards under 40x40 are practice, and are not ranked.",
    "",
    "# Dual play",
    "Player 1 starts top left, on the arrows. Player 2 starts bottom right, on WASD. " +
    "The survivor wins, and two deaths in one step are a draw.",
    "",
    "# Without colour",
    "A character is two cells, upper and lower: ' . : body, * o apple, A a and B b heads.",
  ],
  appearance,
  createScreen: (preferences) => new SnakeScreen(preferences),
  bots: {
    api: import.meta.resolve("./bot/mod.ts"),
    demoBot: "champion",
    rival: "duelist",
    notes: {
      random: "any safe move",
      greedy: "the shortest safe path",
      cycle: "tours the whole board",
      duelist: "fights for territory",
      champion: "fills the board, fast",
    },
  },
  server: battlesnake,
  saving: { when: "on request", seatCounts: [1] },
  ranking: { title: "RANKING", places: 10, lowest: 1, table: rankingTable },
};
