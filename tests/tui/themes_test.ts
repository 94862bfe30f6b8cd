import assert from "node:assert/strict";
import xterm from "@xterm/headless";
import * as fc from "fast-check";
import { appearance as cube } from "../../src/games/cube/ui/appearance.ts";
import { gameById } from "../../src/games/all.ts";
import { parseConfig } from "../../src/formats/config.ts";
import { parseColour, rgb, unthemed } from "../../src/tui/colour.ts";
import { THEME, THEME_NAMES } from "../../src/tui/look.ts";
import { fromOklch, toOklch } from "../../src/tui/oklab.ts";
import { Painter } from "../../src/tui/painter.ts";
import { cellColours } from "../../src/tui/themes.ts";
import { draw, LOOKS } from "../support/screens.ts";

const lookOf = (themeName, changes = {}) => ({ ...LOOKS.colour, themeName, ...changes });
const anyColour = fc.integer({ min: 0, max: 0xffffff });

/** The contrast ratio of the web's accessibility guidelines. */
function contrast(...pair) {
  const [dark, light] = pair.map((colour) =>
    [[16, 0.2126], [8, 0.7152], [0, 0.0722]].reduce(
      (sum, [shift, weight]) =>
        sum + weight * (((colour >> shift & 255) / 255 + 0.055) / 1.055) ** 2.4,
      0.05,
    )
  ).sort((a, b) => a - b);
  return light / dark;
}

Deno.test("Oklab gives each colour back, and red its published value", () => {
  const { lightness, chroma, hue } = toOklch(0xff0000);
  assert.deepEqual([lightness.toFixed(3), chroma.toFixed(3), hue.toFixed(0)], [
    "0.628",
    "0.258",
    "29",
  ]);
  fc.assert(fc.property(anyColour, (value) => fromOklch(toOklch(value)) === value), { seed: 1 });
});

Deno.test("the arcade's text reads in every theme, on a black or a white terminal", () => {
  for (const name of THEME_NAMES) {
    for (const role of ["text", "muted", "accent", "info", "warning", "danger"]) {
      for (const ground of [THEME.background, THEME.panel]) {
        const { fg, bg } = cellColours(lookOf(name), THEME[role], ground, false);
        for (const [ink, paper] of [[0, 0xffffff], [0xffffff, 0]]) {
          assert.ok(contrast(fg ?? ink, bg ?? paper) >= 3, `${role} in ${name}`);
        }
      }
    }
  }
});

Deno.test("any glyph that reads as drawn reads in the light theme", () => {
  fc.assert(
    fc.property(anyColour, anyColour, (glyph, ground) => {
      const { fg, bg } = cellColours(lookOf("light"), rgb(glyph), rgb(ground), false);
      return contrast(glyph, ground) < 7 || contrast(fg, bg) >= 3;
    }),
    { seed: 1, numRuns: 2000 },
  );
});

Deno.test("colour-blind turns red to orange and green to blue, apart from the blue that was", () => {
  const [red, green, blue] = [0xff5f5f, 0x00af5f, 0x0087ff].map((value) =>
    toOklch(cellColours(lookOf("colour-blind"), rgb(value), THEME.background, true).fg)
  );
  assert.ok(red.hue > 40 && red.hue < 70 && green.hue > 220 && green.hue < 260);
  assert.ok(green.lightness - blue.lightness > 0.12);
});

Deno.test("colour-blind keeps Cube's red, orange and yellow apart by lightness", () => {
  const [late, locked, press] = ["late", "locked", "press"].map((name) =>
    toOklch(cellColours(lookOf("colour-blind"), cube.colours[name], THEME.background, true).fg)
      .lightness
  );
  assert.ok(locked - late > 0.14 && press - locked > 0.14);
});

Deno.test("no theme changes a colour that the user gave", () => {
  const [fg, bg] = ["green", "#1c1c1c"].map((text) => parseColour(text, 0));
  for (const name of THEME_NAMES) {
    const shown = cellColours(lookOf(name), fg, bg, false);
    assert.deepEqual([shown.fg, shown.bg], [fg, bg]);
  }
});

Deno.test("a picture with its own ground is changed by the colour-blind theme alone", () => {
  const red = unthemed(rgb(0xd70000));
  const changing = THEME_NAMES.filter((name) =>
    cellColours(lookOf(name), red, red, true).bg !== red
  );
  assert.deepEqual(changing, ["colour-blind"]);
});

Deno.test("default is the terminal's own colour, also as a pixel or a glyph", async () => {
  const { theme, warnings } = parseConfig({ colours: { background: "Default", text: "default" } });
  assert.deepEqual(warnings, []);
  const [own, red] = [theme.background, rgb(0xff0000)];
  const frame = draw(4, 1, (canvas) => {
    canvas.put(0, 0, "a");
    canvas.put(1, 0, "▀", { fg: own, bg: red });
    canvas.put(2, 0, "b", { fg: own, bg: red });
    canvas.put(3, 0, "c", { fg: own });
  }, lookOf("dark", { theme }));
  const terminal = new xterm.Terminal({ allowProposedApi: true });
  await new Promise((resolve) => terminal.write(new Painter().paint(null, frame), resolve));
  const cells = [0, 1, 2, 3].map((x) => terminal.buffer.active.getLine(0).getCell(x));
  assert.ok(cells.every((cell) => cell.isBgDefault()));
  assert.deepEqual(
    cells.slice(0, 3).map((cell) => [cell.getChars(), cell.getFgColor(), cell.isInverse() !== 0]),
    [["a", -1, false], ["▄", 196, false], ["b", 196, true]],
  );
  assert.equal(cells[3].getChars(), " ");
  terminal.dispose();
});

Deno.test("the config names a theme in any spelling, and has motion on and the bell off", () => {
  const { themeName, motion, bell } = parseConfig({ theme: "Color blind" });
  assert.deepEqual([themeName, motion, bell], ["colour-blind", true, false]);
  assert.match(parseConfig({ theme: "pink" }).warnings[0], /^theme: .*dark, light, terminal/);
});

/** `colour` to an eye that mixes red and green, with red at this share. */
function withoutRedOrGreen(colour, share) {
  const [red, green, blue] = [16, 8, 0].map((shift) => ((colour >> shift & 255) / 255) ** 2.2);
  const mixed = share * red + (1 - share) * green;
  return [mixed, mixed, blue].reduce(
    (all, one) => all << 8 | Math.round(255 * one ** (1 / 2.2)),
    0,
  );
}

function distance(...pair) {
  const [a, b] = pair.map(toOklch);
  const turn = (a.hue - b.hue) * Math.PI / 180;
  return Math.hypot(
    a.lightness - b.lightness,
    a.chroma - b.chroma * Math.cos(turn),
    b.chroma * Math.sin(turn),
  );
}

Deno.test("eight snakes, their food and the wall differ in every theme, and to colour-blind eyes", () => {
  const eyes = [
    ...THEME_NAMES.map((theme) => [theme, (colour) => colour]),
    ...[0.112, 0.293].map((
      share,
    ) => ["colour-blind", (colour) => withoutRedOrGreen(colour, share)]),
  ];
  for (const id of ["snake", "battlesnake"]) {
    for (const [theme, see] of eyes) {
      const seen = Object.entries(gameById(id).ui.appearance.colours)
        .filter(([name]) => /^(body|snake|apple|food|wall)/.test(name))
        .map((
          [name, colour],
        ) => [name, see(cellColours(lookOf(theme), colour, THEME.background, true).fg)]);
      assert.equal(seen.length, 10);
      for (const [index, [name, colour]] of seen.entries()) {
        for (const [other, second] of seen.slice(0, index)) {
          assert.ok(distance(colour, second) > 0.075, `${id}, ${theme}: ${name} and ${other}`);
        }
      }
    }
  }
});
