/** Animates a shot's flight and its impact. */

import type { Canvas, Point, Rect } from "../../../tui/canvas.ts";
import { blend, type Colour } from "../../../tui/colour.ts";
import { frameAt, phase, progress, sparks } from "../../../tui/effects.ts";
import { clamp } from "../../../tui/numbers.ts";
import type { Recent } from "../../screen.ts";
import type { Appearance } from "../../ui.ts";
import type { BattlefieldEvent, BattlefieldView, Cell, Shot, Weapon } from "../rules/types.ts";
import { shotWord } from "./captions.ts";
import { type FieldGeometry, rectOf } from "./field.ts";

/** A shot's effect lasts as long as a bot seems to think, so that shots do not overlap. */
const SHOT_MS = 600;
const FLIGHT_SHARE = 0.5;
/** A cell that is hit flashes for this share of the impact. */
const FLASH_SHARE = 0.3;

/** How each shot looks. `trail` follows its head, and `arc` is its height, from 0 to 1. */
const PROJECTILES: Record<Weapon, { right: string; left: string; trail: string; arc: number }> = {
  pistol: { right: "•", left: "•", trail: "--", arc: 0 },
  shotgun: { right: ">", left: "<", trail: "::·", arc: 0.15 },
  bazooka: { right: "►", left: "◄", trail: "**oo···", arc: 0.6 },
};

/** The latest shot, while it is animated. `flight` and `impact` each run from 0 to 1. */
export interface MovingShot {
  shot: Extract<BattlefieldEvent, { type: "shot" }>;
  /** The shooter's cell. It is null for the enemy's shot, since that cell is a secret. */
  from: Cell | null;
  flight: number;
  impact: number;
}

export function movingShot(
  canvas: Canvas,
  events: readonly Recent<BattlefieldEvent>[],
): MovingShot | null {
  const latest = events.filter(({ stepsAgo }) => stepsAgo === 0);
  const shot = latest.find((event) => event.type === "shot");
  const time = shot === undefined ? 1 : progress(canvas, shot.ageMs, SHOT_MS);
  if (shot === undefined || time === 1) return null;
  const from = latest.find((event) => event.type === "fired")?.from ?? null;
  return { shot, from, flight: phase(time, 0, FLIGHT_SHARE), impact: phase(time, FLIGHT_SHARE, 1) };
}

/** Returns `view` as it was before the shot, for as long as that shot is in the air. */
export function beforeImpact(view: BattlefieldView, moving: MovingShot | null): BattlefieldView {
  if (moving === null || moving.flight === 1) return view;
  const { seat, to: { row, column }, statusBefore, harm, points, level } = moving.shot;
  const side = seat === view.seat ? "target" : "own";
  const marks = view[side].with(row, view[side][row].with(column, statusBefore));
  const shots = view.shots.slice(0, -1);
  const tallies = view.tallies.map((tally, army) =>
    army === seat
      ? { ...tally, points: tally.points - points, passes: false }
      : { ...tally, health: tally.health + harm, passes: shots.at(-1)?.seat === seat }
  );
  const results = view.results.slice(0, level - 1);
  return { ...view, [side]: marks, shots, tallies, results, toMove: seat };
}

/** Draws a shot. The enemy's starts at the middle of its back edge, to keep the shooter secret. */
export function drawShot(
  field: Canvas,
  geometry: FieldGeometry,
  { shot, from, flight, impact }: MovingShot,
  colours: Appearance["colours"],
): void {
  const target = rectOf(geometry, from === null ? "own" : "target", shot.to);
  const start = from === null
    ? { x: field.width - 2, y: field.height >> 1 }
    : middleOf(rectOf(geometry, "own", from));
  // A shot out of reach falls in the wire.
  const end = shot.result === "out of reach"
    ? { ...middleOf(target), x: field.width >> 1 }
    : middleOf(target);
  if (flight < 1) return drawFlight(field, shot.weapon, start, end, flight, colours);
  const isHit = shot.result === "hit" || shot.result === "kill";
  if (isHit) drawBlast(field, target, shot, impact, colours);
  else drawSparks(field, end, 6, 1.5, impact, "o:·", field.theme.text);
  drawCaption(field, end, shot, from !== null, impact);
}

function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + (width >> 1), y: y + ((height - 1) >> 1) };
}

function drawFlight(
  field: Canvas,
  weapon: Weapon,
  start: Point,
  end: Point,
  flight: number,
  colours: Appearance["colours"],
): void {
  const { right, left, trail, arc } = PROJECTILES[weapon];
  const [distance, direction] = [Math.abs(end.x - start.x), Math.sign(end.x - start.x)];
  const height = arc * Math.min((start.y + end.y) / 2, distance / 4);
  // The first frame is already under way, so that a key press is answered at once.
  const travelled = Math.round(distance * (0.1 + 0.9 * flight));
  [direction > 0 ? right : left, ...trail].slice(0, travelled).forEach((glyph, behind) => {
    const share = (travelled - behind) / distance;
    const y = start.y + (end.y - start.y) * share - 4 * height * share * (1 - share);
    const fg = behind === 0
      ? field.theme.text
      : blend(colours.fire, field.theme.muted, (behind - 1) / trail.length);
    field.put(start.x + direction * (travelled - behind), Math.round(y), glyph, { fg, bold: true });
  });
}

function drawBlast(
  field: Canvas,
  target: Rect,
  { weapon, result }: Shot,
  impact: number,
  colours: Appearance["colours"],
): void {
  const { x, y, width, height } = target;
  const size = (weapon === "bazooka" ? 2 : 1) + (result === "kill" ? 1 : 0);
  const fg = blend(field.theme.warning, colours.fire, impact);
  drawSparks(field, middleOf(target), 6 * size, height / 2 + size, impact, "**+·", fg);
  if (impact >= FLASH_SHARE) return;
  const flashes = [["█", field.theme.warning], ["▒", colours.fire]] as const;
  const [glyph, colour] = frameAt(flashes, impact / FLASH_SHARE);
  field.part(x, y, width, height).fill(glyph, { fg: colour });
}

/** Draws sparks that fly `reach` rows, or twice as many columns, from `centre`. */
function drawSparks(
  field: Canvas,
  centre: Point,
  count: number,
  reach: number,
  impact: number,
  glyphs: string,
  fg: Colour,
): void {
  const glyph = frameAt([...glyphs], impact);
  for (const { x, y } of sparks(count, reach, 0.15 + 0.85 * impact)) {
    field.put(Math.round(centre.x + 2 * x), Math.round(centre.y + y), glyph, { fg, bold: true });
  }
}

/** Draws the shot's result as a word that rises from where it fell. */
function drawCaption(field: Canvas, at: Point, shot: Shot, isOwn: boolean, impact: number): void {
  const { word, fg } = shotWord(shot, !isOwn, field.theme);
  const text = isOwn && shot.points > 0 ? ` ${word} +${shot.points} ` : ` ${word} `;
  const x = clamp(at.x - (text.length >> 1), 0, field.width - text.length);
  const y = Math.max(0, at.y - (impact < 0.5 ? 1 : 2));
  field.text(x, y, text, { fg, bg: field.theme.background, bold: true, reverse: shot.points > 0 });
}
