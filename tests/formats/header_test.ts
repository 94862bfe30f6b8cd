import assert from "node:assert/strict";
import { MAX_FILE_MB } from "../../src/formats/document.ts";
import { formatLeague } from "../../src/formats/league.ts";
import { formatTuning } from "../../src/formats/tuning.ts";

Deno.test("a league or a tuning run is not written if it could not be read back", () => {
  const conditions = { settings: { level: "#".repeat(MAX_FILE_MB * 2 ** 20) } };
  for (const format of [formatLeague, formatTuning]) {
    assert.throws(() => format({ conditions }), /would be larger than the limit of 32 MB/);
  }
});
