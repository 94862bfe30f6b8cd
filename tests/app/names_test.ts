/** Who may come in under a guest's name. */

import assert from "node:assert/strict";
import { join, relative } from "node:path";
import { gameById } from "../../src/games/all.ts";
import { claimName, findAccount, freeName, guestFolder } from "../../src/store/guests.ts";
import { SaveSlot } from "../../src/store/saves.ts";
import { ROOT, scratch } from "../support/program.ts";
import { savedSnake } from "../support/saved.ts";
import { keyOf, startDuel, startServer, TestGuest } from "../support/ssh.ts";
import { KEYS, windowTest } from "../support/window.ts";

const [OWN, OTHER] = ["own", "other"].map(keyOf);
const [LOBBY, REFUSED] = ["OPEN A TABLE", "belongs to an SSH key"];

async function visit({ port }, name, keys, wanted, password?) {
  const guest = await TestGuest.connect(port, name, password, keys);
  await guest.see(wanted);
  return guest;
}

function writeOwner(folder, name, text) {
  folder.write(join(relative(folder.path, guestFolder(folder.data, name)), "owner.json"), text);
}

windowTest("a name belongs to its first key, which does not replace the password", async () => {
  using folder = scratch();
  await using server = await startServer(folder, { password: "pw" });
  await assert.rejects(visit(server, "ann", [OTHER], LOBBY, "wrong"), /authentication/);
  const first = await visit(server, "ann", [OWN, OTHER], LOBBY, "pw");
  // It shows the owner's public key, but signs with another.
  const forged = Object.assign(Object.create(OWN), { sign: (...args) => OTHER.sign(...args) });
  for (const keys of [[OTHER], [], [forged]]) await visit(server, "ANN", keys, REFUSED, "pw");
  await assert.rejects(visit(server, "ann", [OWN], LOBBY), /authentication/);
  assert.ok(!first.isClosed);
  await visit(server, "Ann", [OTHER, OWN], LOBBY, "pw");
  await first.see("you have connected from another terminal");
});

windowTest("only its owner gets a dropped player's seat", async () => {
  using folder = scratch();
  await using server = await startServer(folder);
  const [ann, bob] = [await visit(server, "ANN", [OWN], LOBBY), await visit(server, "BOB", [], "")];
  await bob.see(/code: \w{4}-\w{4}[^]*OPEN A TABLE/);
  const [, code] = /code: (\S+)/.exec(bob.text);
  await startDuel("BATTLESHIPS", ann, bob);
  await bob.see("is your fleet ready?");
  bob.drop();
  await ann.see("BOB has dropped out");
  const again = await visit(server, "bob", [OWN], "WELCOME BACK");
  again.type(KEYS.enter);
  await again.see("That is not the code.");
  assert.match(ann.text, /BOB has dropped out/);
  again.type(code.toUpperCase().replace("-", " "), KEYS.enter);
  await again.see("BOB, is your fleet ready?");
});

windowTest("a stored code still works, and guessing one locks the address out", async () => {
  using folder = scratch();
  const frozen = join(ROOT, "tests", "fixtures", "formats", "guest-1", "owner.json");
  writeOwner(folder, "Zoë", Deno.readTextFileSync(frozen));
  await using server = await startServer(folder, { limits: { wrongPasswords: 2 } });
  const zoe = await visit(server, "zoë", [], "WELCOME BACK");
  zoe.type("k7m2-x9pq", KEYS.enter);
  await zoe.see(LOBBY);
  const guesser = await visit(server, "zoë", [], "WELCOME BACK");
  guesser.type("a\rb\rk7m2-x9pq\r");
  await guesser.see("too many wrong codes");
  await assert.rejects(visit(server, "zoë", [], ""), /too many wrong passwords/);
  assert.ok(!zoe.isClosed);
});

windowTest("a name without an owner goes to its next visitor, with its saves", async () => {
  using folder = scratch();
  const long = "alexander-the-great";
  const stored = guestFolder(folder.data, long.slice(0, 16));
  await new SaveSlot(stored, gameById("snake"), null).write(savedSnake());
  await using server = await startServer(folder);
  for (const [owner, stranger] of [[OWN, OTHER], [OTHER, OWN]]) {
    const guest = await visit(server, long, [owner], LOBBY);
    await guest.pick("PLAY ALONE");
    await guest.see("CONTINUE SNAKE");
    await visit(server, long, [stranger], REFUSED);
    await freeName(folder.data, long);
  }
});

windowTest("a damaged owner file lets nobody in, until the host frees the name", async () => {
  using folder = scratch();
  writeOwner(folder, "ann", "{");
  await using server = await startServer(folder);
  await visit(server, "ann", [OWN], /owner\.json: /);
  await freeName(folder.data, "ann");
  await visit(server, "ann", [OWN], LOBBY);
});

Deno.test("long names that differ anywhere are different guests, and keep their folders", async () => {
  using folder = scratch();
  const names = ["great-1", "great-2", "GOAT-great-1", "gr"].map((end) => `alexander-the-${end}`);
  const accounts = await Promise.all(names.map((name) => claimName(folder.data, name, {})));
  assert.match(
    accounts.map(({ name }) => name).join(" "),
    /^alexander-…eat-1 alexander-…eat-2 alexander-…[\da-f]{5} alexander-the-gr$/,
  );
  await freeName(folder.data, accounts[0].name);
  assert.deepEqual(
    names.map((name) => findAccount(folder.data, name).folder),
    accounts.map(({ folder }) => folder),
  );
  await assert.rejects(claimName(folder.data, "x".repeat(129), {}), /up to 128 characters/);
});

Deno.test("of two first visits at once, one gets the name", async () => {
  using folder = scratch();
  const claims = await Promise.all(["a", "b"].map((key) => claimName(folder.data, "ann", { key })));
  assert.deepEqual(claims.map(({ owner }) => owner), [null, { name: "ann", key: "a" }]);
});
