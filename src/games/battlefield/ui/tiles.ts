import type { Style } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import type { Look } from "../../../tui/look.ts";
import type { Appearance } from "../../ui.ts";
import { canFire, reaches, sameCell, soldierAt } from "../rules/reach.ts";
import type { BattlefieldView, Cell, Mark } from "../rules/types.ts";
import type { Draft } from "./command_line.ts";

/** How one cell looks. */
export interface Tile {
  /** Three columns: the mark, between whatever singles it out. */
  text: string;
  /** Shown under the mark where there is room. */
  detail: string;
  style: Style & { bg: Colour };
}

export interface Scene {
  view: BattlefieldView;
  draft: Draft;
  look: Look;
  appearance: Appearance;
}

const LATEST = "•";

export function ownTile(scene: Scene, cell: Cell): Tile {
  const { view, draft, look: { theme }, appearance: { colours, glyphs } } = scene;
  const mark = view.own[cell.row][cell.column];
  const soldier = soldierAt(view.soldiers, cell);
  const before = isLatest(view, 1 - view.seat, cell) ? LATEST : " ";
  const style = markStyle(scene, mark, colours.own);
  const tile = {
    text: `${before}${mark === "unexplored" ? "·" : glyphs[mark]} `,
    detail: "",
    style,
  };
  if (soldier !== undefined && soldier.health > 0) {
    const letter = soldier.rank[0].toUpperCase();
    const after = mark === "wounded" ? glyphs.wounded : " ";
    // Lower case is the sign of a soldier who has run out.
    tile.text = `${before}${canFire(soldier) ? letter : letter.toLowerCase()}${after}`;
    tile.detail = `${soldier.weapon[0]} ${soldier.rounds}`;
    const bg = !canFire(soldier) ? theme.muted : colours[mark === "wounded" ? mark : "soldier"];
    tile.style = { fg: theme.background, bg, bold: scene.look.depth !== "16" };
  }
  return draft.from !== undefined && sameCell(draft.from, cell) ? chosen(scene, tile) : tile;
}

export function targetTile(scene: Scene, cell: Cell): Tile {
  const { view, draft, appearance: { colours, glyphs } } = scene;
  const mark = view.target[cell.row][cell.column];
  const shooter = draft.from && soldierAt(view.soldiers, draft.from);
  const inReach = shooter !== undefined && canFire(shooter) && reaches(view, shooter, cell);
  const [before, after] = inReach ? "()" : isLatest(view, view.seat, cell) ? `${LATEST} ` : "  ";
  const tile = {
    text: `${before}${glyphs[mark]}${after}`,
    detail: "",
    style: markStyle(scene, mark, inReach ? colours.reach : colours.enemy),
  };
  return draft.to !== undefined && sameCell(draft.to, cell) ? chosen(scene, tile) : tile;
}

function markStyle({ look, appearance }: Scene, mark: Mark, ground: Colour): Tile["style"] {
  const { background, text, muted, panel } = look.theme;
  const { wounded, killed, reach } = appearance.colours;
  if (mark === "wounded") return { fg: background, bg: wounded, bold: look.depth !== "16" };
  if (mark === "killed") return { fg: text, bg: killed, bold: true };
  if (mark === "empty") return { fg: muted, bg: panel };
  const faint = blend(ground, text, 0.6);
  return { fg: ground === reach ? text : faint, bg: ground };
}

function chosen({ look: { theme, depth } }: Scene, tile: Tile): Tile {
  const style = { fg: theme.background, bg: theme.text, reverse: depth === "none" };
  return { ...tile, text: `[${[...tile.text][1]}]`, style };
}

/** Whether `seat`'s latest shot fell on `cell`. One that was out of reach never arrived. */
function isLatest({ shots }: BattlefieldView, seat: number, cell: Cell): boolean {
  const shot = shots.findLast((shot) => shot.seat === seat);
  return shot !== undefined && shot.result !== "out of reach" && sameCell(shot.to, cell);
}
