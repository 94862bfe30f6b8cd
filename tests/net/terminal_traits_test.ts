import assert from "node:assert/strict";
import { detectDepth } from "../../src/tui/capabilities.ts";
import { InputDecoder } from "../../src/tui/decoder.ts";

const bytesOf = (text) => new TextEncoder().encode(text);

Deno.test("by TERM alone, only a terminal that is known to be limited gets 16 colours", () => {
  const terms = {
    "true": "xterm-kitty alacritty foot foot-extra wezterm xterm-ghostty xterm-direct",
    "256": "xterm putty st tmux screen-256color rxvt-unicode-256color vte-256color unheard-of",
    "16": "linux vt100 vt220 ansi screen rxvt xterm-color xterm-16color cons25",
  };
  for (const [depth, names] of Object.entries(terms)) {
    for (const TERM of names.split(" ")) {
      assert.equal(detectDepth((name) => ({ TERM })[name]), depth, TERM);
    }
  }
});

Deno.test("a terminal's reply is no keys, wherever the reads end", () => {
  const replies = [
    "\x1b]11;rgb:1e1e/1e1e/2e2e\x07",
    "\x1b]10;rgb:ffff/ffff/ffff\x1b\\",
    `\x1b]52;c;${"QUJD".repeat(500)}\x07`,
    "\x1bP>|XTerm(390)\x1b\\",
    "\x1bP1$r0m\x1b\\",
    "\x1b_Gi=1;OK\x1b\\",
  ];
  for (const reply of replies) {
    const bytes = bytesOf(`a${reply}b\x1b[A`);
    for (const reads of [[bytes], [...bytes].map((byte) => Uint8Array.of(byte))]) {
      const decoder = new InputDecoder();
      const keys = reads.flatMap((read) => decoder.feed(read)).map(({ key }) => key);
      assert.deepEqual(keys, ["a", "b", "up"], JSON.stringify(reply));
    }
  }
});

Deno.test("a reply that never ends gives way to Ctrl-C, and to a timeout", () => {
  const decoder = new InputDecoder();
  const keysOf = (text) => decoder.feed(bytesOf(text)).map(({ key }) => key);
  assert.deepEqual(keysOf("\x1b]11;rgb\x03"), ["ctrl-c"]);
  assert.deepEqual([keysOf("\x1b]11;rgb"), decoder.pending, decoder.flush()], [[], "sequence", []]);
  assert.deepEqual(keysOf("w"), ["w"]);
});
