import type { Canvas } from "./canvas.ts";
import type { Menu } from "./menu.ts";
import { textWidth, wrap } from "./text.ts";

export interface Popup {
  title: string;
  /** Centred, and wrapped where they are too long. */
  lines?: readonly string[];
  minWidth?: number;
  menu?: Menu;
}

const MARGIN = 2;

/** Draws a box in the middle of `canvas`, above the footer, and returns the part inside it. */
export function drawPopup(canvas: Canvas, popup: Popup): Canvas {
  const { title, menu } = popup;
  const widest = Math.min(canvas.width, 78) - 2 * MARGIN - 2;
  const items = menu?.labels.length ?? 0;
  const room = canvas.height - 5;
  const lines = (popup.lines ?? []).flatMap((line) => wrap(line, widest))
    .slice(0, room - Math.min(items + 1, 5));
  const gap = lines.length > 0 && items > 0 ? 1 : 0;
  const menuHeight = Math.min(items, room - lines.length - gap);
  const width = Math.min(
    widest,
    Math.max(textWidth(title) + 2, popup.minWidth ?? 0, menu?.width ?? 0, ...lines.map(textWidth)),
  );
  const area = canvas.part(0, 0, canvas.width, canvas.height - 1)
    .middle(width + 2 * MARGIN + 2, lines.length + gap + menuHeight + 4);
  canvas.clearHotspots();
  area.fill(" ", { bg: canvas.theme.panel });
  const inside = area.box(title, { fg: canvas.theme.accent })
    .part(MARGIN, 1, width, area.height - 4);
  lines.forEach((line, y) => inside.centre(y, line));
  if (menu !== undefined) {
    const menuWidth = Math.min(width, Math.max(menu.width, 24));
    menu.draw(inside.part((width - menuWidth) >> 1, lines.length + gap, menuWidth, menuHeight));
  }
  return inside;
}
