import assert from "node:assert/strict";
import { Playfield } from "../../src/app/play/playfield.ts";
import { popupOver } from "../../src/app/shell/dialogs.ts";
import { GAMES } from "../../src/games/all.ts";
import { seatCountsOf } from "../support/players.ts";
import { sampleGame } from "../support/samples.ts";
import { draw, frameInputOf, LOOKS, preferencesOf } from "../support/screens.ts";

Deno.test("a pop-up that takes all its room leaves the notice whole, in every game", () => {
  const stage = { look: LOOKS.colour, size: { width: 80, height: 24 } };
  const notice = "A notice that is as long as a line for a friend, or the names of a full table";
  const popup = { title: "FULL", lines: Array(30).fill("word ".repeat(30)) };
  for (const game of GAMES) {
    for (const seatCount of seatCountsOf(game)) {
      for (const { settings, state } of sampleGame(game, seatCount).saves) {
        const input = frameInputOf(game.restore({ settings, state }));
        const field = new Playfield(stage, game, preferencesOf(game, settings), () => input);
        field.notice = notice;
        const rows = draw(80, 24, (all) => popupOver(field.drawUnderPopup, all, popup)).rows();
        assert.equal(rows[22].trim(), notice, game.id);
        assert.match(rows.join("\n"), /┌─+ FULL ─+┐[^]*└─+┘/);
      }
    }
  }
});
