/**
 * Short animations. Each is a function of how long ago its event happened, so it holds no state,
 * never delays a key, and needs no timer once it is over.
 */

import type { Canvas } from "./canvas.ts";
import { rgb } from "./colour.ts";
import { clamp } from "./numbers.ts";

/** An effect changes this often. Frames in between are the same, and so cost no output. */
const EFFECT_FRAME_MS = 50;

/**
 * How far an effect of `durationMs` has got, from 0 to 1. It is 1 once the effect is over, and
 * always with motion off, so draw the lasting picture for 1. Until then it asks for the next frame.
 */
export function progress(canvas: Canvas, ageMs: number, durationMs: number): number {
  if (!canvas.look.motion || ageMs >= durationMs) return 1;
  const sinceFrame = ageMs % EFFECT_FRAME_MS;
  canvas.redrawIn(EFFECT_FRAME_MS - sinceFrame);
  return (ageMs - sinceFrame) / durationMs;
}

/** Returns the progress of the part of an effect that runs between the shares `from` and `to`. */
export function phase(progress: number, from: number, to: number): number {
  return clamp((progress - from) / (to - from), 0, 1);
}

/** Returns the one of `frames` that is due at `progress`. */
export function frameAt<Frame>(frames: readonly Frame[], progress: number): Frame {
  return frames[Math.min(frames.length - 1, Math.floor(progress * frames.length))];
}

/** Returns the offsets of `count` sparks from their source. They slow down as they near `reach`. */
export function sparks(count: number, reach: number, progress: number): { x: number; y: number }[] {
  const travelled = reach * (1 - (1 - progress) ** 2);
  return Array.from({ length: count }, (_, spark) => {
    const angle = 2 * Math.PI * (spark + scatter(spark, 0) / 2) / count;
    const distance = travelled * (0.55 + 0.45 * scatter(spark, 1));
    return { x: distance * Math.cos(angle), y: distance * Math.sin(angle) };
  });
}

const CONFETTI = {
  durationMs: 2400,
  glyphs: "*+o'",
  colours: [0xff5f5f, 0xffd75f, 0x5fd787, 0x5fd7ff, 0xff87ff].map((value) => rgb(value)),
};

/** Draws confetti that falls through `canvas`. It keeps clear of text and other glyphs. */
export function drawConfetti(canvas: Canvas, ageMs: number): void {
  const { durationMs, glyphs, colours } = CONFETTI;
  const time = progress(canvas, ageMs, durationMs);
  for (let piece = 0; piece < canvas.width; piece++) {
    const start = scatter(piece, 0) / 2;
    const fallen = phase(time, start, start + 0.3 + scatter(piece, 1) / 5);
    if (fallen === 0 || fallen === 1) continue;
    const x = Math.round(piece + 1.5 * Math.sin(piece + 7 * fallen));
    const y = Math.floor(fallen * canvas.height);
    if ([x - 1, x, x + 1].some((column) => canvas.glyphAt(column, y) !== " ")) continue;
    canvas.put(x, y, glyphs[piece % glyphs.length], { fg: colours[piece % colours.length] });
  }
}

/** Returns a number from 0 to 1 that looks random, but is the same in every frame. */
export function scatter(index: number, stream: number): number {
  const value = 43758.5453 * Math.sin(12.9898 * index + 78.233 * stream + 1);
  return value - Math.floor(value);
}
