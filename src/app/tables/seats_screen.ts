/** The screen of a table between games, where visitors take seats and get ready. */

import { seatFor } from "../../bots/catalog.ts";
import { counted } from "../../core/wording.ts";
import type { Preferences } from "../../games/ui.ts";
import { type Canvas, fits } from "../../tui/canvas.ts";
import { keyOf } from "../../tui/input.ts";
import { Menu } from "../../tui/menu.ts";
import { cycleValue } from "../../tui/numbers.ts";
import { pickOpponent } from "../menus/bot_picker.ts";
import { betweenArrows } from "../menus/dial_menu.ts";
import { menuKeyOf, shortcutFor } from "../menus/shortcuts.ts";
import { windowNeeded } from "../menus/window_size.ts";
import { type Backdrop, rulesPage, showPage, showWarnings } from "../shell/dialogs.ts";
import { type Hints, isInput, sizeText } from "../shell/stage.ts";
import { type Table, tableSizes } from "./table.ts";
import { preferencesAt, tableDials } from "./table_dials.ts";
import { drawTable, drawTableTitle } from "./table_picture.ts";
import { sayLine, TALK_KEY } from "./talk.ts";
import type { Visitor } from "./visitor.ts";

interface Item {
  /** The id stays the same when the label changes, so that the selection can follow the item. */
  id: string;
  label: string;
  run(): unknown;
  /** For the left and right arrows. */
  turn?(by: number): void;
}

/** Shows the seats until the visitor leaves. */
export async function showSeats(visitor: Visitor, table: Table): Promise<"leave"> {
  const { arcade, arcade: { stage }, showInvitation } = visitor;
  const { game } = table;
  const backdrop = (canvas: Canvas): Canvas => drawTableTitle(canvas, table);
  const preferences = preferencesAt(visitor, table);
  let selected = "";
  while (true) {
    await showWarnings(arcade, backdrop);
    const items = itemsFor(visitor, table, backdrop);
    const menu = new Menu(
      items.map(({ label }) => label),
      items.findIndex(({ id }) => id === selected),
    );
    const dials = tableDials(visitor, table, preferences);
    const hints: Hints = [
      ["↑↓", "choose"],
      items[menu.selected].turn ? ["←→", "change"] : ["Enter", "select"],
      ["T", "talk"],
      showInvitation && ["I", "invitation"],
      ["?", "rules"],
      ["Esc", "leave the table"],
    ];
    const warning = table.notice || windowWarning(visitor, table, preferences);
    const input = await stage.next((canvas) => {
      drawTable(canvas, table, visitor, {
        menu,
        dials,
        warning,
        status: statusOf(table, visitor),
      });
      return hints;
    });
    if (!isInput(input)) continue;
    const key = menuKeyOf(input);
    const chosen = items[menu.handle(input) ?? -1];
    selected = items[menu.selected].id;
    if (key === "escape" || chosen?.id === "leave") return "leave";
    if (chosen !== undefined) await chosen.run();
    else if (key === "left" || key === "right") {
      items[menu.selected].turn?.(key === "left" ? -1 : 1);
    } else if (key === "?") await showPage(stage, rulesPage(game));
    else if (key === "t" || key === TALK_KEY) {
      await sayLine(visitor, table.talk, "TALK TO THE TABLE", backdrop);
    } else if (keyOf(input) === "i" && showInvitation) await showInvitation(backdrop);
    else await shortcutFor(input, "dial", dials)?.open(backdrop, key);
  }
}

function itemsFor(visitor: Visitor, table: Table, backdrop: Backdrop): Item[] {
  const { name } = visitor;
  const sitter = table.seating.sitterOf(name);
  const leave = { id: "leave", label: "LEAVE THE TABLE", run() {} };
  if (sitter === undefined) {
    const sit = () => table.adjust((seating) => seating.sit(name));
    // WATCH does nothing. It keeps an Enter that was meant for the last seat from choosing LEAVE.
    const first = table.hasRoom ? { label: "TAKE A SEAT", run: sit } : { label: "WATCH", run() {} };
    return [{ id: "first", ...first }, leave];
  }
  const ready = {
    id: "first",
    label: sitter.isReady ? "NOT READY AFTER ALL" : "READY",
    run: () => table.setReady(visitor, !sitter.isReady),
  };
  if (!table.isAdjustable) return [ready, leave];
  const stand = () => table.adjust((seating) => seating.stand(name));
  return [
    ready,
    ...(table.owner === visitor ? ownerItems(visitor, table, backdrop) : []),
    { id: "stand", label: "JUST WATCH", run: stand },
    leave,
  ];
}

function ownerItems({ arcade }: Visitor, table: Table, backdrop: Backdrop): Item[] {
  const { game, seating, seating: { openCount, hasBots, seats } } = table;
  const fill = async (): Promise<void> => {
    const bot = await pickOpponent(arcade, game, backdrop);
    if (bot === null) return;
    table.adjust(() => seating.fillWith(seatFor(bot)));
  };
  const turn = (by: number): void => {
    const sizes = tableSizes(game).filter((size) => size >= seating.people.length);
    table.adjust(() => seating.resize(cycleValue(sizes, seats.length, by)));
  };
  const items: (Item | false)[] = [
    tableSizes(game).length > 1 &&
    { id: "seats", label: `SEATS  ${betweenArrows(seats.length)}`, run: () => turn(1), turn },
    openCount > 0 && { id: "fill", label: openCount > 1 ? "ADD BOTS" : "ADD A BOT", run: fill },
    openCount === 0 && hasBots &&
    {
      id: "empty",
      label: "SEND THE BOTS AWAY",
      run: () => table.adjust(() => seating.removeBots()),
    },
  ];
  return items.filter((item) => item !== false);
}

function statusOf({ seating, saved, challenge, clockSeconds }: Table, visitor: Visitor): string {
  if (challenge !== null) return `Waiting for ${challenge.rival.name} to answer the challenge.`;
  const awaited = seating.people.filter(({ isReady }) => !isReady)
    .map((sitter) => sitter === seating.sitterOf(visitor.name) ? "you" : sitter.name);
  if (seating.openCount > 0) return `Waiting for ${counted(seating.openCount, "more player")}.`;
  if (awaited.length === 0) return "Starting…";
  const who = awaited.length > 2 ? `${awaited.length} players` : awaited.join(" and ");
  const starts = saved === null ? "The game starts" : "The saved game goes on";
  const verb = awaited.length === 1 && who !== "you" ? "is" : "are";
  const clock = clockSeconds === 0 ? "" : ` Each move has ${clockSeconds} s.`;
  return `${starts} when ${who} ${verb} ready.${clock}`;
}

function windowWarning({ arcade }: Visitor, table: Table, preferences: Preferences): string {
  const { size } = arcade.stage;
  const needs = windowNeeded(arcade, table.game, preferences, table.seating.seats.length);
  if (needs === null || fits(needs, size)) return "";
  return `This board needs a window of ${sizeText(needs)}. Yours is ${sizeText(size)}.`;
}
