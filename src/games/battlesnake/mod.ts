import { rgb } from "../../tui/colour.ts";
import { defineGame } from "../api.ts";
import { autoPlayItem, EXIT_ITEM } from "../menu_items.ts";
import { MAP_NAMES } from "./rules/maps.ts";
import { stateEncoder } from "./observation.ts";
import { review } from "./review.ts";
import { rules } from "./rules/mod.ts";
import { parseRequest } from "./rules/request.ts";
import { RULESET_NAMES } from "./rules/rulesets.ts";
import { appearance, badgeOf } from "./ui/appearance.ts";
import { towardMiddle } from "./ui/first_move.ts";
import { BattlesnakeScreen } from "./ui/screen.ts";

const { snake1, snake2, food } = appearance.colours;

export default defineGame({
  ...rules,
  title: "BATTLESNAKE",
  tagline: "Stay fed, grow longer, and win the head-on",
  titleColours: [rgb(0xaf5fff, "magenta"), rgb(0xff87d7, "brightMagenta")],
  emblem: {
    colours: { a: snake1, b: snake2, o: food, "=": rgb(0xffffff, "white") },
    rows: [
      "          aaaa      ",
      " aaaaaaaaaaa=aa   o ",
      " aaaaaaaaaaaaaa  ooo",
      " aa       aaaa    o ",
      " aa                 ",
      " aaaaaa             ",
      "  aaaaaaa    bbbb   ",
      "      bbbbbbbbb=bb  ",
      "      bbbbbbbbbbbboo",
      "      bb     bbbb   ",
      "  bbbbbb            ",
      "bbbbbbb             ",
    ],
  },
  menu: [
    { label: "DUEL", about: "You against a bot", play: ["person", "bot"] },
    { label: "PARTY", about: "Three to eight snakes", open: "party" },
    { label: "SOLO", about: "Grow as long as you can", play: ["person"] },
    autoPlayItem(2),
    EXIT_ITEM,
  ],
  help: [
    "# Moving",
    "Steer with the arrows, HJKL or WASD; P pauses. All snakes move at once. With no key you " +
    "repeat your last move, and your first is toward the middle. The last snake alive wins.",
    "",
    "# Health and food",
    "Each turn costs 1 of your 100 health. Food fills it up and adds 1 to your length. A head " +
    "in a striped hazard loses 14 more a turn, unless it finds food there.",
    "",
    "# Collisions",
    "The wall and any body kill. When heads meet the shorter snake dies, and equals both do. " +
    "You may follow right behind a tail, but not in the turn after its snake has eaten.",
    "",
    "# Rulesets",
    "Royale: hazards close in from the sides. Constrictor: no tail ever moves, and nobody " +
    "starves. Wrapped: out at one edge is in at the opposite one. Solo: play goes on until no " +
    "snake is left.",
    "",
    "# Snail Mode",
    "On this map a tail leaves a stack of hazards as high as its snake is long, which sinks by " +
    "one a turn. Each hazard in a stack does its damage, so the brightest trails kill.",
    "",
    "# The board",
    "Each snake bears its letter, A to H. Without colour its head is the capital and its body " +
    "the small letter.",
    "",
    "# Your own snake",
    "To fight a server, open the arcade with: play battlesnake --vs http://localhost:8000",
  ],
  appearance,
  badgeOf,
  dials: [
    {
      option: "ruleset",
      label: "RULES",
      keys: ["m"],
      values: RULESET_NAMES,
      show: ({ ruleset }) => ruleset.replace("_", " "),
      adjust: ({ ruleset, map }) => ({ map: ruleset === "royale" ? "standard" : map }),
    },
    {
      option: "map",
      label: "MAP",
      keys: ["p"],
      values: MAP_NAMES,
      show: ({ map }) => map.replace("_", " "),
      adjust: ({ ruleset }) => ({ ruleset: ruleset === "royale" ? "standard" : ruleset }),
    },
    { option: "size", label: "SIZE", keys: ["s"], values: ["11x11", "19x19", "7x7"] },
    { option: "speed", label: "SPEED", keys: ["+", "-"], values: ["1", "2", "3", "4", "5"] },
  ],
  saving: { when: "never" },
  ranking: null,
  createScreen: (preferences) => new BattlesnakeScreen(preferences),
  bellEvents: ["died"],
  firstMove: ({ board, you }) => towardMiddle(board, you.head),
  review,
  stateEncoder,
  savedViews: { parse: parseRequest },
  bots: {
    demoBot: "champion",
    opponents: { EASY: "random", MEDIUM: "greedy", HARD: "champion" },
    notes: {
      random: "any safe move",
      greedy: "the nearest food",
      champion: "searches many turns ahead",
    },
  },
});
