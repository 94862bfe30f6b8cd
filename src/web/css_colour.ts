import type { Colour } from "../tui/colour.ts";

export function cssColour(colour: Colour): string {
  return `#${(colour & 0xffffff).toString(16).padStart(6, "0")}`;
}
