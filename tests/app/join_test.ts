import assert from "node:assert/strict";
import { joinGame } from "../../src/app/play/join.ts";
import { LOOPBACK } from "../../src/net/addresses.ts";
import { TestArcade } from "../support/arcade.ts";
import { scratch } from "../support/program.ts";

Deno.test("Esc leaves a first window that never answers, as after Ctrl-Z there", async () => {
  using folder = scratch();
  using silent = Deno.listen({ hostname: LOOPBACK, port: 0 });
  const waiting = { code: "abcd", game: "tictactoe", port: silent.addr.port, secret: "s" };
  await using guest = await TestArcade.open(
    folder.data,
    (arcade) => joinGame(arcade, waiting),
  );
  assert.match(guest.text, /JOINING/);
  await guest.press("escape");
  assert.ok(guest.ended);
});
