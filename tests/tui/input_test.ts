import assert from "node:assert/strict";
import * as fc from "fast-check";
import { InputDecoder } from "../../src/tui/decoder.ts";

const bytesOf = (text: string) => new TextEncoder().encode(text);

function decode(...reads: Uint8Array[]) {
  const decoder = new InputDecoder();
  return [...reads.flatMap((bytes) => decoder.feed(bytes)), ...decoder.flush()]
    .map((event) => event.type === "key" ? event.key : `${event.x},${event.y}`);
}

Deno.test("keys and clicks are decoded, also one byte at a time", () => {
  const cases = {
    "\x1bOA\x1b[A\x1b[1;5A": ["up", "up", "up"],
    "\x1b[B\x1b[Dw": ["down", "left", "w"],
    "\x1b": ["escape"],
    "\x1b\x1b[C\x1bq": [],
    "é界😀\r\n\x7f\x03\x1b[3~\x1b[Z": [
      "é",
      "界",
      "😀",
      "enter",
      "backspace",
      "ctrl-c",
      "delete",
      "backtab",
    ],
    "\x1b[<0;200;60M\x1b[<0;200;60m\x1b[<2;1;1M\x1b[<65;1;1M": ["199,59", "wheeldown"],
    "\x1b[M #$\x1b[201~x\x1b[?1;2c": ["2,3", "x"],
  };
  for (const [text, events] of Object.entries(cases)) {
    assert.deepEqual(decode(bytesOf(text)), events);
    assert.deepEqual(decode(...[...bytesOf(text)].map((byte) => Uint8Array.of(byte))), events);
  }
});

Deno.test("any bytes decode the same however they are split", async () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc.constantFrom(
      "\x1b",
      "\x1b[",
      "\x1bO",
      "<0;3",
      ";",
      "M",
      "~",
      "😀",
      "\r",
      "\n",
      "1".repeat(40),
    ).map(bytesOf),
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const whole = Uint8Array.from(pieces.flatMap((bytes) => [...bytes]));
      assert.deepEqual(decode(...pieces), decode(whole));
      assert.deepEqual(decode(...[...whole].map((byte) => Uint8Array.of(byte))), decode(whole));
      assert.doesNotMatch(decode(whole).join(""), /\p{Cc}/u);
    }),
    { seed: 1, numRuns: 1500 },
  );
});
