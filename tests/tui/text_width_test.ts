import assert from "node:assert/strict";
import stringWidth from "string-width";
import { textWidth } from "../../src/tui/text.ts";

Deno.test("names in many scripts, and emoji, are as wide as string-width finds them", () => {
  const names = "李雷 ｶﾞｯｺｳ Ａ 𠀀 한글 Zoë Nguyễn Привет مَرحبا שָׁלוֹם กำลัง राम நிலா".split(" ");
  const emoji = "🐍 👍🏽 👨‍👩‍👧 🏳️‍🌈 🇩🇪 ❤️ ❤ ⭐ ⭐︎ 1️⃣ ★ ⚔".split(" ");
  const invisible = ["\u200b", "a\u200db", "\ufeff", "\u0301", "soft\u00adhyphen"];
  for (const text of [...names, ...emoji, ...invisible]) {
    for (const form of [text, text.normalize("NFD"), `${text} and ${text}`]) {
      assert.equal(textWidth(form), stringWidth(form), form);
    }
  }
});

Deno.test("each letter, digit and symbol is as wide as string-width finds it", () => {
  // Half a flag is no symbol, and terminals differ on it.
  const kinds = /(?!\p{Regional_Indicator})[\p{L}\p{N}\p{P}\p{S}]/u;
  for (let code = 0x20; code < 0x20000; code += code < 0x3400 || code >= 0x1f000 ? 1 : 97) {
    const text = String.fromCodePoint(code);
    if (kinds.test(text)) assert.equal(textWidth(text), stringWidth(text), code.toString(16));
  }
});
