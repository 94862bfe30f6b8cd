import type { Style } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import type { Look } from "../../../tui/look.ts";
import { isSameCell } from "../../grid.ts";
import type { Appearance } from "../../ui.ts";
import { canFire, isOpen, reaches, soldierAt } from "../rules/reach.ts";
import type { Attack, BattlefieldView, Cell, Soldier } from "../rules/types.ts";
import type { Figure } from "./figures.ts";

type TileStyle = Style & { fg: Colour; bg: Colour };

/** How one cell looks. */
export interface Tile {
  /** Three characters: the cell's glyph, between any signs that single it out. */
  label: string;
  /** A soldier's weapon and rounds, for where there is room. */
  detail?: string;
  style: TileStyle;
  /** The figure is drawn where there is room, and its style then replaces the tile's. */
  figure?: Figure & { style: TileStyle };
}

export interface Scene {
  view: BattlefieldView;
  /** The part of an attack that has been chosen so far. */
  draft: Partial<Attack>;
  look: Look;
  appearance: Appearance;
}

const LATEST = "•";

/** Returns the glyph for a fallen soldier of one's own. */
export function lostGlyph({ ascii }: Look): string {
  return ascii ? "#" : "†";
}

export function ownTile(scene: Scene, cell: Cell): Tile {
  const { view, draft, look, appearance: { colours, glyphs } } = scene;
  const soldier = soldierAt(view.soldiers, cell);
  const isChosen = draft.from !== undefined && isSameCell(draft.from, cell);
  const before = isLatest(view, 1 - view.seat, cell) ? LATEST : " ";
  const crater = craterStyle(look);
  let tile: Tile = { label: `${before}· `, style: groundStyle(look, colours.own) };
  const status = view.own[cell.row][cell.column];
  if (status === "empty") tile = { label: `${before}${glyphs.empty} `, style: crater };
  else if (status === "killed") {
    const style = { fg: look.theme.text, bg: look.theme.border };
    const figure = { pose: "grave", facing: "right", uniform: crater.fg, style: crater } as const;
    tile = { label: `${before}${lostGlyph(look)} `, style, figure };
  } else if (soldier !== undefined) {
    const weapon = isChosen ? draft.weapon ?? soldier.weapon : soldier.weapon;
    const rounds = weapon === soldier.weapon ? soldier.rounds : view.arsenal[weapon][0] ?? 0;
    tile = soldierTile(scene, { ...soldier, weapon, rounds }, before, status === "wounded");
  }
  return isChosen ? chosen(look, tile, colours.reach) : tile;
}

function soldierTile(scene: Scene, soldier: Soldier, before: string, isWounded: boolean): Tile {
  const { look: { theme, depth }, appearance: { colours, glyphs } } = scene;
  const { rank, weapon, rounds } = soldier;
  // Lower case is the sign of a soldier who has run out.
  const letter = rounds > 0 ? rank[0].toUpperCase() : rank[0];
  const uniform = rounds === 0 ? theme.muted : isWounded ? colours.wounded : colours.soldier;
  return {
    label: `${before}${letter}${isWounded ? glyphs.wounded : " "}`,
    detail: `${weapon[0]}${rounds}`,
    style: { fg: theme.background, bg: uniform, bold: depth !== "16" },
    figure: {
      pose: "standing",
      facing: "right",
      uniform,
      rank,
      weapon: rounds > 0 ? weapon : undefined,
      style: { fg: theme.text, bg: colours.own, bold: true },
    },
  };
}

export function targetTile(scene: Scene, cell: Cell): Tile {
  const { view, draft, look, appearance: { colours, glyphs } } = scene;
  const { background, text } = look.theme;
  const status = view.target[cell.row][cell.column];
  const shooter = draft.from && soldierAt(view.soldiers, draft.from);
  const inReach = isOpen(status) && shooter !== undefined && canFire(shooter) &&
    reaches(view, shooter, cell);
  const [before, after] = inReach ? "()" : isLatest(view, view.seat, cell) ? `${LATEST} ` : "  ";
  const ground = inReach ? colours.reach : colours.enemy;
  const tile: Tile = {
    label: `${before}${glyphs[status]}${after}`,
    style: groundStyle(look, ground),
  };
  if (status === "empty") tile.style = craterStyle(look);
  if (status === "wounded") {
    const style = { fg: text, bg: ground, bold: true };
    tile.style = { fg: background, bg: colours.wounded, bold: look.depth !== "16" };
    tile.figure = { pose: "standing", facing: "left", uniform: colours.wounded, style };
  }
  if (status === "killed") {
    tile.style = { fg: text, bg: colours.killed, bold: true };
    const bone = blend(colours.killed, text, 0.75);
    tile.figure = { pose: "skull", facing: "right", uniform: bone, style: tile.style };
  }
  if (draft.to === undefined || !isSameCell(draft.to, cell)) return tile;
  return chosen(look, { ...tile, figure: undefined }, ground);
}

/** Returns the colours of the cells that hold no soldier, which bots' marks may tint. */
export function groundsOf(look: Look, { colours }: Appearance): Colour[] {
  return [colours.own, colours.enemy, craterStyle(look).bg];
}

function groundStyle({ theme }: Look, ground: Colour): TileStyle {
  return { fg: blend(ground, theme.text, 0.6), bg: ground };
}

function craterStyle({ theme }: Look): TileStyle {
  return { fg: theme.muted, bg: theme.panel };
}

/** Highlights a tile. A figure keeps `ground` behind it, since the highlight would hide it. */
function chosen({ theme, depth }: Look, { label, detail, figure }: Tile, ground: Colour): Tile {
  const reverse = depth === "none";
  return {
    label: `[${[...label][1]}]`,
    detail,
    style: { fg: theme.background, bg: theme.text, reverse },
    figure: figure && { ...figure, style: { ...figure.style, bg: ground, reverse } },
  };
}

/** Whether `seat`'s latest shot fell on `cell`. One that was out of reach never arrived. */
function isLatest({ shots }: BattlefieldView, seat: number, cell: Cell): boolean {
  const shot = shots.findLast((shot) => shot.seat === seat);
  return shot !== undefined && shot.result !== "out of reach" && isSameCell(shot.to, cell);
}
