import assert from "node:assert/strict";
import * as fc from "fast-check";
import { editConfig } from "../../src/formats/config_edit.ts";
import { parseDocument } from "../../src/formats/document.ts";
import { changeConfig } from "../../src/store/config.ts";
import { scratch } from "../support/program.ts";

const setSpeed = (text) => editConfig(text, ["snake", "options"], { speed: "4" });

Deno.test("a new value is laid out like its neighbours, and no comment moves", () => {
  const cases = [
    [
      '{\r\n\t"ascii": false // mine\r\n\t// last\r\n}\r\n',
      '{\r\n\t"ascii": false, // mine\r\n\t// last\r\n\t"snake": {\r\n\t\t"options": {\r\n' +
      '\t\t\t"speed": "4"\r\n\t\t}\r\n\t}\r\n}\r\n',
    ],
    [
      '{\n    "snake": {\n        "options": {\n            "size": "20x20", // a, b\n        },\n    },\n}',
      '{\n    "snake": {\n        "options": {\n            "size": "20x20", // a, b\n' +
      '            "speed": "4",\n        },\n    },\n}',
    ],
    [
      '{\n\t"snake": { "keys": {"up":["i"]} } // x\n}',
      '{\n\t"snake": { "keys": {"up":["i"]}, "options": { "speed": "4" } } // x\n}',
    ],
    ['{"snake":{"options":{}}}', '{"snake":{"options":{ "speed": "4" }}}'],
    [
      '{ "Snake": null /*\u00a0*/}',
      '{ "Snake": { "options": { "speed": "4" } } /*\u00a0*/}',
    ],
    ["{}", '{\n  "snake": {\n    "options": {\n      "speed": "4"\n    }\n  }\n}'],
  ];
  for (const [before, after] of cases) assert.equal(setSpeed(before), after);
});

Deno.test("a list keeps the comments inside it, and null adds nothing", () => {
  const text = '{"snake": {"keys": {"up": ["/", /* a */ "i"]}}}';
  assert.equal(
    editConfig(text, ["snake", "keys"], { up: ["x", "y"], down: null }),
    '{"snake": {"keys": {"up": /* a */ ["x", "y"]}}}',
  );
});

Deno.test("whatever lies between the tokens, an edit only adds text and sets the value", () => {
  const gap = fc.constantFrom("", " ", "\n\t", "\r\n", " // a, }\n", "/* , \n */");
  const tokens = fc.constantFrom(
    "{ }",
    '{ "name" : "//" }',
    '{ "snake" : { } , }',
    '{ "snake" : { "options" : { "size" : "20x20" } } }',
  );
  fc.assert(
    fc.property(tokens, fc.array(gap, { minLength: 14, maxLength: 14 }), (source, gaps) => {
      const before = source.split(" ").map((token, index) => token + gaps[index]).join("");
      const after = setSpeed(before);
      const expected = parseDocument(before);
      ((expected.snake ??= {}).options ??= {}).speed = "4";
      assert.deepEqual(parseDocument(after), expected);
      let kept = 0;
      for (const character of after) if (character === before[kept]) kept++;
      assert.equal(kept, before.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("a change keeps the file's mode", async () => {
  using folder = scratch();
  const path = folder.write("data/config.json", "{}");
  Deno.chmodSync(path, 0o640);
  await changeConfig(folder.data, [], { name: "ANN" });
  assert.equal(Deno.statSync(path).mode & 0o777, 0o640);
});
