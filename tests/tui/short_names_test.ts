import assert from "node:assert/strict";
import { cutNames } from "../../src/tui/short_names.ts";
import { textWidth } from "../../src/tui/text.ts";

Deno.test("a cut name keeps its start, a path its end, and alike ones where they differ", () => {
  for (
    const [names, expected] of [
      [["José García (period 3)", "ann"], ["José García (pe…", "ann"]],
      [["autumn/class/alice.ts"], ["…/class/alice.ts"]],
      [
        ["Maximiliana_Featherstone_v1", "Maximiliana_Featherstone_v2"],
        ["Maximil…stone_v1", "Maximil…stone_v2"],
      ],
      [
        ["Maximiliana_Feather_and_friends", "Maximiliana_Fearless_and_friends"],
        ["Maximil…ther_an…", "Maximil…rless_a…"],
      ],
      [["ann/week3/snake/bot.ts", "bob/week3/snake/bot.ts"], [
        "ann/week3/snake…",
        "bob/week3/snake…",
      ]],
      [["the same long name", "the same long name"], ["the same long n…", "the same long n…"]],
    ]
  ) assert.deepEqual(cutNames(names, 16), expected);
});

Deno.test("two names that differ in any one place are cut to fit, and still differ", () => {
  for (const letter of ["a", "龍", "e\u0301", "/"]) {
    for (let at = 0; at < 30; at++) {
      const names = ["X", "Y"].map((own) => letter.repeat(at) + own + letter.repeat(29 - at));
      for (const width of [8, 13, 24]) {
        const cut = cutNames(names, width);
        assert.ok(cut[0] !== cut[1] && cut.every((name) => textWidth(name) <= width), `${cut}`);
      }
    }
  }
});
