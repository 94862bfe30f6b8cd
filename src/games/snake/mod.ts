import { rgb } from "../../tui/colour.ts";
import { defineGame } from "../api.ts";
import { autoPlayItem, EXIT_ITEM, FRIEND_ITEM, LOAD_ITEM, RECORDS_ITEM } from "../menu_items.ts";
import { mirrorFeed } from "./mirror_feed.ts";
import { stateEncoder } from "./observation.ts";
import { review } from "./review.ts";
import { legalMoves } from "./rules/directions.ts";
import { rules } from "./rules/mod.ts";
import { options, rankingTable } from "./rules/options.ts";
import { appearance, badgeOf } from "./ui/appearance.ts";
import { describeSize } from "./ui/board_size.ts";
import { daily } from "./ui/daily.ts";
import { journey } from "./ui/journey.ts";
import { LevelPage } from "./ui/level_page.ts";
import { SnakeScreen } from "./ui/screen.ts";

export default defineGame({
  ...rules,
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
  menu: [
    { label: "SINGLE PLAY", about: "One snake, one apple, and the ranking", play: ["person"] },
    {
      label: "DUAL PLAY",
      about: "Two snakes or a party: the survivor wins",
      submenu: [
        {
          label: "PLAYER VS BOT",
          about: "Easy, medium or hard",
          play: ["person", "bot"],
          sides: ["You start top left.", "You start bottom right."],
        },
        FRIEND_ITEM,
        { label: "BOT VS BOT", about: "Watch a duel", play: ["bot", "bot"] },
        { label: "PARTY", about: "Three to eight snakes", open: "party" },
        { label: "BRAWL", about: "Short rounds, first to five", open: "shortRounds" },
      ],
    },
    autoPlayItem(1),
    LOAD_ITEM,
    { ...RECORDS_ITEM, label: "RANKING" },
    EXIT_ITEM,
  ],
  help: [
    "# Moving",
    "Steer with the arrows, HJKL or WASD; P pauses. Two quick turns both happen, in order. " +
    "A snake cannot reverse, and may follow right behind a tail.",
    "",
    "# Single play",
    "Each apple scores 1 and adds 1 to your length. The wall and your own body kill you; " +
    "filling the board wins. Boards under 40x40 are practice, and are not ranked.",
    "",
    "# Dual play",
    "Player 1 starts top left, on the arrows or HJKL. Player 2 starts bottom right, on WASD. " +
    "The survivor wins, and two deaths in one step are a draw.",
    "",
    "# Party",
    "Three to eight snakes, with up to two people. A dead snake leaves the board, " +
    "and the last one alive wins.",
    "",
    "# Brawl",
    "Two to eight snakes, and the first to win five rounds. Snakes grow fast, the dead turn " +
    "into apples, and the red ring is about to become wall. The longer snake survives a head-on. " +
    "A dash goes three cells and costs 2 of length: press Enter, or Space if you are the " +
    "second player at one keyboard.",
    "",
    "# The journey",
    "J on the menu opens the map. Eat enough and the exit opens; the fewer steps you take to " +
    "leave by it, the more stars you earn. R tries again at once. A ring leads to its twin, a " +
    "golden apple is worth 3 but does not wait, and poison costs 2.",
    "",
    "# Levels and the daily run",
    "S on the menu has the levels and their edges. A solid edge kills; through a dotted one you " +
    "come in on the other side. T plays the day's run, which is " +
    "the same for everyone. The day's best races beside you as a ghost.",
    "",
    "# Without colour",
    "A character is two cells, upper and lower: ' . : body, * o apple, and a letter for each " +
    'head, A a to H h. Walls are blocks, or " _ # in ASCII. The ghost ~ and sparks + are ' +
    "harmless. With room, a body is a line and its head an arrow. Of the twists, $ s is gold, " +
    "X x poison, P p Q q U u portals, R r the rival, = the shut exit and @ & the open one.",
  ],
  appearance,
  dials: [
    {
      option: "size",
      label: "SIZE",
      keys: ["s"],
      values: ["40x40", "60x40", "78x40", "60x60", "100x80", "10x10", "20x20"],
      show: (settings) => describeSize(settings, "size"),
    },
    {
      option: "dualSize",
      label: "DUAL SIZE",
      keys: ["d"],
      values: ["80x40", "100x50", "120x60", "40x20"],
      show: (settings) => describeSize(settings, "dualSize"),
    },
    { option: "speed", label: "SPEED", keys: ["+", "-"], values: ["1", "2", "3", "4", "5"] },
  ],
  pickers: { level: (preferences, files) => new LevelPage(preferences, files) },
  pickedWith: ["edges", "tail"],
  saving: { when: "on request", seatCounts: [1] },
  ranking: {
    title: "RANKING",
    places: 10,
    lowest: 1,
    table: (settings) => rankingTable(options.parse(settings)),
  },
  daily,
  journey,
  waitsForFirstKey: true,
  shortRounds: { title: "BRAWL", option: "brawl", wins: 5, keeps: ["speed"] },
  badgeOf,
  createScreen: (preferences) => new SnakeScreen(preferences),
  bellEvents: ["ate", "died", "golden", "poisoned", "cleared"],
  review,
  savedViews: { actionsIn: ({ brawl }) => [...legalMoves(brawl !== undefined)] },
  stateEncoder,
  bots: {
    demoBot: "champion",
    opponents: { EASY: "greedy", MEDIUM: "medium", HARD: "duelist" },
    notes: {
      random: "any safe move",
      greedy: "the shortest safe path",
      cycle: "tours the whole board",
      medium: "careful, but short-sighted",
      duelist: "fights for territory",
      champion: "fills the board, fast",
    },
  },
  mirror: mirrorFeed,
});
