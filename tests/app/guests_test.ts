import assert from "node:assert/strict";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { runMainMenu } from "../../src/app/menus/main_menu.ts";
import { setUpParty } from "../../src/app/menus/party_menu.ts";
import { GUEST_LIMITS } from "../../src/app/shell/guest.ts";
import { hideFolders } from "../../src/app/tables/hide_folders.ts";
import { gameById } from "../../src/games/all.ts";
import { runIn } from "../../src/platform/surroundings.ts";
import { claimName, guestFolder } from "../../src/store/guests.ts";
import { dayOf } from "../../src/formats/dates.ts";
import { timestamp } from "../../src/platform/clock.ts";
import { addFinisher } from "../../src/store/daily.ts";
import { addTry } from "../../src/store/progress.ts";
import { readScores } from "../../src/store/rankings.ts";
import { listSaves, SaveSlot } from "../../src/store/saves.ts";
import { TestArcade } from "../support/arcade.ts";
import { ROOT, scratch, until } from "../support/program.ts";
import { doomedSave } from "../support/runs.ts";
import { sampleGame } from "../support/samples.ts";
import { savedSnake } from "../support/saved.ts";
import { HOST, startServer, TestGuest } from "../support/ssh.ts";
import { KEYS, windowTest } from "../support/window.ts";

const [snake, battleships] = ["snake", "battleships"].map(gameById);

function writeFor(folder, name, file, text) {
  folder.write(join(relative(folder.path, guestFolder(folder.data, name)), file), text);
}

windowTest(
  "a guest's score is in the host's ranking, and their saves and settings are their own",
  async () => {
    using folder = scratch({ "data/config.json": '{"name":"Host"}' });
    writeFor(folder, "ANN", "games/snake/20260101-000000.json", doomedSave(5));
    await using server = await startServer(folder);
    const ann = await TestGuest.connect(server.port, "ANN");
    await ann.pick("PLAY ALONE", "LOAD", "20\\d\\d", "RESUME");
    await ann.skipTo("ANN takes place 1.");
    await ann.pick("MENU");
    await ann.see("[S] OPTIONS");
    ann.type("s");
    await ann.pick("SPEED");
    await ann.see(/SPEED +. 4 /);
    const bob = await TestGuest.connect(server.port, "BOB");
    await bob.pick("PLAY ALONE");
    await bob.see(/BEST 5 +40x40, speed 3/);
    await bob.pick("LOAD");
    await bob.see("There are no saved games yet.");
    assert.deepEqual(readScores(folder.data, snake).map(({ name }) => name), ["ANN"]);
    assert.equal(folder.read("data/config.json"), '{"name":"Host"}');
    assert.deepEqual(folder.list("data"), ["config.json", "guests", "rankings", "ssh_host_key"]);
  },
);

windowTest(
  "a guest is offered no file, and no save starts a path or a program for them",
  async () => {
    using folder = scratch();
    const [, saved] = sampleGame(battleships, 2).saves;
    const bots = [
      join(ROOT, "bots", "battleships", "random.ts"),
      "exec:true",
      "battleships/random?a=1",
    ];
    for (const bot of bots) {
      const seats = [{ kind: "person", name: "ANN" }, { kind: "bot", name: "CPU", bot }];
      await new SaveSlot(guestFolder(folder.data, "ANN"), battleships, null).write({
        ...saved,
        seats,
      });
    }
    await using server = await startServer(folder);
    const ann = await TestGuest.connect(server.port, "ANN");
    await ann.pick("PLAY ALONE");
    await ann.see("SINGLE PLAY");
    ann.type(KEYS.right);
    for (const number of "123") {
      await ann.see("PLAYER VS COMPUTER");
      await ann.pick("LOAD");
      await ann.see("ANN vs CPU");
      assert.doesNotMatch(ann.text, /OPEN A FILE/);
      ann.type(number);
      await ann.see(/only the bots that the menus list|cannot name/);
      await ann.pick("OK");
    }
    await ann.pick("PLAYER VS PLAYER");
    await ann.see(/1 +ONE WINDOW[^]*2 +OPEN A TABLE/);
    assert.doesNotMatch(ann.text, /INVITE|TWO WINDOWS/);
    await ann.pick("ONE WINDOW", "FREE");
    await ann.see("HAND OVER");
    ann.type(KEYS.escape);
    await ann.see(/RESTART[^]*3 +EXIT/);
  },
);

windowTest("a guest's replay names no file of the host", async () => {
  using folder = scratch();
  writeFor(folder, "ANN", "games/snake/20260101-000000.json", doomedSave(5));
  await using server = await startServer(folder);
  const ann = await TestGuest.connect(server.port, "ANN");
  await ann.pick("PLAY ALONE", "LOAD", "20\\d\\d", "RESUME");
  await ann.skipTo("REPLAY");
  await ann.pick("REPLAY");
  await ann.see("I details");
  ann.type("0", "c");
  await ann.see(/length \d+ +none[^]*There is no file to ask a bot about/);
});

windowTest("an error that a guest is shown names no folder of the host", async () => {
  using folder = scratch({ "data/rankings/snake.json": "{" });
  for (const file of ["records.json", "games/snake/broken.json"]) {
    writeFor(folder, "ANN", file, "{");
  }
  await using server = await startServer(folder);
  const ann = await TestGuest.connect(server.port, "ANN");
  await ann.pick("PLAY ALONE");
  for (
    const [keys, file] of [["r2", "records"], ["51", "rankings.snake"], [
      "41",
      "games.snake.broken",
    ]]
  ) {
    await ann.see("SINGLE PLAY");
    ann.type(keys);
    await ann.see(new RegExp(` ${file}\\.json`));
    ann.type(KEYS.enter);
    await ann.see(/─ (RECORDS|LOAD) ─/);
    ann.type(KEYS.escape);
  }
});

Deno.test("a hidden folder goes in each of its spellings, and ordinary words stay", () => {
  const saves = join(Deno.cwd(), "saves");
  const file = join(saves, "a.json");
  const hide = hideFolders([saves, ROOT]);
  assert.equal(
    hide(`${file}, ${pathToFileURL(file)} and ${join("saves", "a.json")}: no saves in ${saves}.`),
    "a.json, a.json and a.json: no saves in its folder.",
  );
  assert.equal(hide(`at ${pathToFileURL(join(ROOT, "bots", "b.ts"))}:3:1`), "at bots/b.ts:3:1");
});

windowTest("a name's saves of a game are limited, and none is lost to the limit", async () => {
  using folder = scratch();
  const own = guestFolder(folder.data, "ANN");
  for (let count = 0; count < GUEST_LIMITS.saves; count++) {
    await new SaveSlot(own, snake, null).write(savedSnake());
  }
  await using server = await startServer(folder);
  const ann = await TestGuest.connect(server.port, "ANN");
  await ann.pick("PLAY ALONE", "SINGLE PLAY");
  await ann.see("Any key start");
  ann.type("p");
  await ann.pick("SAVE");
  await ann.see("you have 10 saves of this game; remove one in LOAD");
  await ann.pick("EXIT", "LOAD", "20\\d\\d", "SAVE");
  await ann.see("Saved.");
  assert.equal(listSaves(own, snake).length, GUEST_LIMITS.saves);
});

windowTest(
  "a name is never a path or an escape sequence, and the number of names is limited",
  async () => {
    using folder = scratch();
    await using server = await startServer(folder);
    const ann = await TestGuest.connect(server.port, "ANN");
    for (const name of ["../../x", "\x1b]0;owned\x07", "界".repeat(40)]) {
      const guest = await TestGuest.connect(server.port, name);
      await guest.pick("PLAY ALONE");
      await guest.see("[S] OPTIONS");
      guest.type("s3");
      await guest.see(/SPEED +. 4 /);
    }
    await ann.see(/\.\.\/\.\.\/x[^]*\?\]0;owned\?/);
    assert.ok(!(ann.output + server.logged).includes("\x1b]"));
    assert.match(folder.list("data/guests").join(), /^([\da-f]{24},?){4}$/);
    await (await TestGuest.connect(server.port, " \u200b")).see("a guest needs a name");
    await assert.rejects(claimName(folder.data, "NEW", {}, 4), /has no room for a new one/);
    assert.ok((await claimName(folder.data, "../../X", {}, 4)).owner);
  },
);

windowTest(
  "INVITE A FRIEND shows what to send, seats the friend, and ends with the table",
  async () => {
    using folder = scratch();
    await using host = await TestArcade.open(
      folder.data,
      (arcade) => runMainMenu(arcade, battleships),
    );
    const see = (wanted) => until(() => wanted.test(host.text), () => `${wanted} in ${host.text}`);
    for (const label of ["PLAYER VS PLAYER", "INVITE A FRIEND", "ON THIS MACHINE"]) {
      assert.ok(await host.choose(label), label);
    }
    await host.press("enter");
    const [, port, password] = new RegExp(
      `ssh -p (\\d+) NAME@${HOST} Password: (\\S+) Host key: SHA256:`,
    )
      .exec(host.text);
    await assert.rejects(TestGuest.connect(Number(port), "BOB", "guess"), /authentication/);
    const bob = await TestGuest.connect(Number(port), "BOB", password);
    await bob.pick("READY");
    await see(/starts when you are ready/);
    await host.press("enter");
    await bob.see("BOB, is your fleet ready?");
    await host.press("escape");
    for (const label of ["LEAVE THE TABLE", "CLOSE THE LOBBY", "CLOSE IT"]) {
      assert.ok(await host.choose(label), label);
    }
    await bob.see("the host has closed the arcade");
    await see(/PLAY A FRIEND .*> 3 INVITE A FRIEND/);
    for (const data of [folder.data, guestFolder(folder.data, "BOB")]) {
      assert.deepEqual(listSaves(data, battleships)[0].saved.seats.map(({ name }) => name), [
        "HOST",
        "BOB",
      ]);
    }
    await assert.rejects(TestGuest.connect(Number(port), "BOB", password), /ECONNREFUSED/);
    await using server = await startServer(folder);
    await (await TestGuest.connect(server.port, "host")).see("belongs to the host");
  },
);

windowTest("the lobby shows the day's table, and a guest's stars are their own", async () => {
  using folder = scratch();
  const finisher = { game: "snake", name: "BOB", steps: 412, stars: 3 };
  await addFinisher(folder.data, dayOf(timestamp()), finisher);
  const verdict = { passed: true, stars: 2, total: 170 };
  await addTry(guestFolder(folder.data, "ANN"), { id: "snake/stage/1" }, verdict);
  await addTry(folder.data, { id: "snake/stage/2" }, verdict);
  await using server = await startServer(folder);
  const ann = await TestGuest.connect(server.port, "ANN");
  await ann.see("R daily");
  ann.type("r");
  await ann.see(/1 +BOB +412 steps +GOLD[^]*BATTLESHIPS[^]*Nobody has finished/);
  ann.type("\r");
  await ann.pick("PLAY ALONE");
  await ann.see("JOURNEY 2/72");
  ann.type("t");
  await ann.see(/GOLD in \d+ steps/);
});

Deno.test("PARTY offers a guest no bot that would run without a sandbox", async () => {
  using folder = scratch({ "bots/unboxed.py": "" });
  // Without a PATH there is no bubblewrap, and so no sandbox for a bot in Python.
  const surroundings = { folder: folder.path, variables: { PATH: "" }, write() {} };
  const offeredTo = (guest) =>
    runIn(surroundings, async () => {
      await using cabinet = await TestArcade.open(
        folder.data,
        (arcade) => setUpParty(Object.assign(arcade, { guest }), snake, () => {}),
      );
      await cabinet.press("down", "down", "down");
      const names = new Set();
      for (let turns = 0; turns < 20; turns++) {
        await cabinet.press("right");
        names.add(/SEAT 2 ◄ (\S+) ►/.exec(cabinet.text)[1]);
      }
      return [...names];
    });
  const hosts = await offeredTo(null);
  assert.ok(hosts.includes("unboxed"), hosts.join());
  assert.deepEqual(await offeredTo({ name: "ANN" }), hosts.filter((name) => name !== "unboxed"));
});
