import assert from "node:assert/strict";
import { parseConfig } from "../../src/formats/config.ts";
import { keysLabel, moveKeysLabel } from "../../src/tui/footer.ts";
import { actionOf, keyOf, typed, typedInLatin } from "../../src/tui/input.ts";
import { LayoutTracker } from "../../src/tui/layouts.ts";

const key = (key: string) => ({ type: "key", key } as const);
const paste = (text: string) => ({ type: "paste", text } as const);

function snakeKeys(keys: object) {
  const { games, warnings } = parseConfig({ snake: { keys } });
  return { keys: games.snake.keys, warnings };
}

Deno.test("Cube's keys are in one place on every layout", () => {
  const layouts = [
    "фывайцукячсм1234",
    "ФІВАЙЦУКЯЧСМ1234",
    "ασδφ;ςερζχψω1234",
    "שדגכ/'קרזסבה1234",
    "شسيبضصثقئءؤر١٢٣٤",
    "ㅁㄴㅇㄹㅂㅈㄷㄱㅋㅌㅊㅍ1234",
    "ฟหกดๆไำพผปแอๅ/-ภ",
  ];
  for (const layout of layouts) {
    const tracker = new LayoutTracker();
    const keys = [...layout].map((sign) => keyOf({ ...key(sign), place: tracker.placeOf(sign) }));
    assert.equal(keys.join(""), "asdfqwerzxcv1234", layout);
  }
});

Deno.test("a sign is only itself once a Latin letter has been typed", () => {
  const tracker = new LayoutTracker();
  const places = [..."'ש'a'"].map((sign) => tracker.placeOf(sign));
  assert.deepEqual(places, [undefined, undefined, "w", undefined, undefined]);
});

Deno.test("a bound character comes before its place, and names stay as typed", () => {
  assert.equal(actionOf(key("Ф"), { left: ["left", "a"] }), "left");
  assert.equal(actionOf(key("ф"), { left: ["a"], fire: ["ф"] }), "fire");
  assert.equal(actionOf(key("é"), { left: ["e"] }), undefined);
  assert.deepEqual([typed(key("Ф")), typedInLatin(key("Ф"))], ["Ф", "a"]);
});

Deno.test("a paste is one line of text, and no key", () => {
  assert.equal(typed(paste("\n Ада\x1b \r\nQUIT\r")), "Ада?");
  assert.equal(keyOf(paste("p")), "");
  assert.equal(actionOf(paste("p"), { pause: ["p"] }), undefined);
});

Deno.test("hints name all of an action's keys, and moves in sets of four", () => {
  const { up, left, down, right } = snakeKeys({}).keys;
  assert.equal(moveKeysLabel(up, left, down, right), "↑↓←→/HJKL");
  assert.equal(moveKeysLabel(["i"], left, [], right), "I←·→");
  assert.equal(keysLabel(["enter", " ", "f"]), "Enter/Space/F");
});

Deno.test("an action takes one key or a list", () => {
  const { keys, warnings } = snakeKeys({ left: ["left", "B", "b"], up2: "z", pause: [] });
  assert.deepEqual([keys.left, keys.up2, keys.pause, warnings], [["left", "b"], ["z"], [], []]);
});

Deno.test("the user's keys win over HJKL and P without a warning", () => {
  const { keys, warnings } = snakeKeys({ up2: "p", left2: "l" });
  assert.deepEqual([keys.right, keys.pause, warnings], [["right"], [], []]);
  assert.deepEqual(snakeKeys({ up: ["x", "d"] }).warnings, [
    'snake.keys: "d" is the key for up and right2',
  ]);
});
