/**
 * Converts to and from Björn Ottosson's Oklab, in which lightness and hue can be changed apart.
 * The package culori does this too, but every start and every replay's page would have to load it.
 */

import { clamp } from "./numbers.ts";

/** `lightness` runs from 0 to 1, and `chroma` from 0 for grey to about 0.3. `hue` is in degrees. */
export interface Oklch {
  lightness: number;
  chroma: number;
  hue: number;
}

const RGB_TO_CONES = [
  [0.4122214708, 0.5363325363, 0.0514459929],
  [0.2119034982, 0.6806995451, 0.1073969566],
  [0.0883024619, 0.2817188376, 0.6299787005],
];
const CONES_TO_LAB = [
  [0.2104542553, 0.793617785, -0.0040720468],
  [1.9779984951, -2.428592205, 0.4505937099],
  [0.0259040371, 0.7827717662, -0.808675766],
];
const LAB_TO_CONES = [
  [1, 0.3963377774, 0.2158037573],
  [1, -0.1055613458, -0.0638541728],
  [1, -0.0894841775, -1.291485548],
];
const CONES_TO_RGB = [
  [4.0767416621, -3.3077115913, 0.2309699292],
  [-1.2684380046, 2.6097574011, -0.3413193965],
  [-0.0041960863, -0.7034186147, 1.707614701],
];
const DEGREE = Math.PI / 180;

/** Reads the 0xRRGGBB in `value`. */
export function toOklch(value: number): Oklch {
  const linear = [16, 8, 0].map((shift) => toLinear((value >> shift & 255) / 255));
  const [lightness, a, b] = times(CONES_TO_LAB, times(RGB_TO_CONES, linear).map(Math.cbrt));
  return { lightness, chroma: Math.hypot(a, b), hue: (Math.atan2(b, a) / DEGREE + 360) % 360 };
}

/** Returns 0xRRGGBB. A colour outside the sRGB gamut loses chroma until it is inside. */
export function fromOklch({ lightness, chroma, hue }: Oklch): number {
  const lab = [lightness, chroma * Math.cos(hue * DEGREE), chroma * Math.sin(hue * DEGREE)];
  const linear = times(CONES_TO_RGB, times(LAB_TO_CONES, lab).map((cone) => cone ** 3));
  if (chroma > 0.001 && linear.some((channel) => channel < -0.001 || channel > 1.001)) {
    return fromOklch({ lightness, chroma: 0.9 * chroma, hue });
  }
  return linear.reduce((value, channel) => value << 8 | Math.round(255 * fromLinear(channel)), 0);
}

function times(matrix: number[][], vector: number[]): number[] {
  return matrix.map((row) => row.reduce((sum, factor, index) => sum + factor * vector[index], 0));
}

function toLinear(channel: number): number {
  return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
}

function fromLinear(linear: number): number {
  const channel = clamp(linear, 0, 1);
  return channel <= 0.0031308 ? 12.92 * channel : 1.055 * channel ** (1 / 2.4) - 0.055;
}
