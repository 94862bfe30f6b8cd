/** Words the lines of text around the charts. */

import type { Span } from "../../../tui/canvas.ts";
import type { Theme } from "../../../tui/look.ts";
import { joinSpans, lastThatFit } from "../../../tui/spans.ts";
import { shorten } from "../../../tui/text.ts";
import { cellsWith, type Grid } from "../../grid.ts";
import { type ScreenContext, SUMMARY_WIDTH } from "../../screen.ts";
import { peopleAt } from "../../seat_looks.ts";
import { cellName } from "../rules/notation.ts";
import type { BattleshipsView, Shot } from "../rules/types.ts";
import type { Aim } from "./aim.ts";

/** Lists as many of the latest `shots` as fit in `width`. */
export function volleyLine(shots: readonly Shot[], theme: Theme, width: number): Span[] {
  const entries = shots.slice(-width).map(({ result, ...cell }): Span[] => [
    `${cellName(cell)} `,
    result === "miss"
      ? ["miss", { fg: theme.muted }]
      : [result.toUpperCase(), { fg: theme.danger, bold: true }],
  ]);
  return joinSpans(lastThatFit(entries, "  ", width), "  ");
}

/** Says what has just happened, and whose turn it is. */
export function statusLine(
  view: BattleshipsView,
  context: ScreenContext,
  aim: Aim,
  theme: Theme,
): Span[] {
  if (context.outcome !== null) return [];
  const [me, enemy] = [context.seats[context.seat], context.seats[1 - context.seat]];
  if (view.layout !== "fixed" && me.here && aim.entry === "") {
    return [`${me.name}, is your fleet ready?`];
  }
  const firing = view.myTurn ? view.myVolley : view.enemyVolley;
  const result = firing.at(-1)?.result ?? "miss";
  const lastHit = { miss: "", hit: "A hit! ", sunk: "A ship is sunk! " }[result];
  const name = (view.myTurn ? me : enemy ?? me).name;
  const isFresh = view.target[aim.cell.row][aim.cell.column] === "unknown";
  const hasAim = aim.entry !== "" || isFresh;
  const spans: Span[] = [[lastHit, { fg: theme.danger, bold: true }]];
  if (view.layout === "unconfirmed") spans.push("The fleets are being arranged.");
  else if (view.myTurn && me.here) {
    spans.push(`${name}, fire ${lastHit === "" ? "" : "again "}at ${hasAim ? "" : "a new cell"}`);
  } else if (lastHit !== "") spans.push(`${name} fires again. `);
  else spans.push(me.here ? `Waiting for ${name}. ` : `${name} takes aim.`);
  if (aim.entry !== "") spans.push([`${aim.entry}_`, { fg: theme.warning, bold: true }]);
  else if (me.here && mayFire(view) && hasAim) {
    spans.push([cellName(aim.cell), { fg: theme.warning }]);
  }
  return spans;
}

export function mayFire({ myTurn, layout }: BattleshipsView): boolean {
  return myTurn && layout !== "unconfirmed";
}

/** Says whose fleet was sunk, and how well each side aimed. */
export function summaryOf(
  view: BattleshipsView,
  { seats, seat, outcome }: ScreenContext,
): string[] {
  if (outcome?.end !== "sunk") return [];
  const isPersonal = peopleAt({ seats }).length === 1;
  const about = (shooter: number, rest: string): string => {
    const name = isPersonal && seats[shooter].here ? "You" : seats[shooter].name;
    return `${shorten(name, SUMMARY_WIDTH - rest.length - 1)} ${rest}`;
  };
  const winner = outcome.winner ?? seat;
  return [
    isPersonal && !seats[winner].here ? "Your last ship is sunk" : about(winner, "sank every ship"),
    ...[seat, 1 - seat].filter((shooter) => shooter < seats.length)
      .map((shooter) => about(shooter, accuracy(shooter === seat ? view.target : view.own))),
  ];
}

function accuracy(cells: Grid<string>): string {
  const hits = cellsWith(cells, "hit", "sunk").length;
  const shots = hits + cellsWith(cells, "miss").length;
  return shots === 0 ? "never fired" : `hit ${hits}/${shots} (${Math.round(100 * hits / shots)}%)`;
}
