import assert from "node:assert/strict";
import { survivesKills } from "./kills.ts";

Deno.test("a kill during a write loses nothing that was confirmed, and damages no file", async () => {
  assert.ok(await survivesKills(10) >= 10);
});
