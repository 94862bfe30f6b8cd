/** `botcade env`: the child process of the Python package, which holds one training environment. */

import * as v from "valibot";
import { join } from "node:path";
import type { Command } from "@commander-js/extra-typings";
import { SOURCE_FOLDER } from "../../bots/api.ts";
import { reasonOf, UsageError } from "../../core/refusal.ts";
import { ensure, integer, parse } from "../../core/schema.ts";
import { Batch } from "../../environment/batch.ts";
import type { EpisodeSetup } from "../../environment/episode.ts";
import { Opponents } from "../../environment/opponents.ts";
import { renderPicture, renderText } from "../../environment/render.ts";
import { type Channel, type Message, openChannel } from "../../platform/channel.ts";
import { dataFolder } from "../../platform/paths.ts";
import { isTerminal } from "../../platform/process.ts";
import { liftTimeouts } from "../../platform/timeout.ts";
import { FLAGS } from "../flags.ts";
import { examples } from "../help.ts";
import { commandLoader } from "../loader.ts";
import { Output } from "../reports/output.ts";
import { type Finish, STATUS } from "../status.ts";
import { VERSION } from "../version.ts";
import { openSchema, prepareEnvironment } from "./env_setup.ts";

/** Raise this, and the Python package's, whenever a message changes. */
const PROTOCOL = 1;

/** A message without JSON is a step, and its data holds the choices. */
const requestSchema = v.optional(v.variant("type", [
  v.object({ type: v.literal("reset"), seeds: v.array(integer()) }),
  v.object({ type: v.picklist(["ansi", "rgb_array"]), game: integer() }),
]));

export function addEnv(parent: Command, finish: Finish): void {
  parent.command("env").description("serve training environments to the Python package")
    .option("--package", "print the package's folder, for pip install")
    .addOption(FLAGS.saves)
    .addHelpText("after", examples("env --package"))
    .action(async (flags) => {
      if (flags.package) return new Output().print(join(SOURCE_FOLDER, "python"));
      if (isTerminal("stdin")) {
        throw new UsageError("the Python package starts this command; --package prints its folder");
      }
      // Training makes millions of calls to a user's game, and Ctrl-C in Python stops one that loops.
      liftTimeouts();
      const channel = openChannel(`botcade-env ${PROTOCOL} ${VERSION}`);
      finish(await serveEnvironment(channel, dataFolder(flags.saves)));
    });
}

/** Answers messages until the channel closes. The first opens the games, and a refusal is the last. */
export async function serveEnvironment(channel: Channel, folder: string): Promise<number> {
  try {
    const first = await channel.receive(true);
    if (first === null) return STATUS.done;
    const request = parse(openSchema, first.json);
    const options = { dataFolder: folder, moveMs: request.move_ms };
    using loader = commandLoader({ options, output: new Output() });
    using opponents = new Opponents(loader);
    const warnings: string[] = [];
    const { setup, files } = await prepareEnvironment(request, loader, warnings);
    const batch = new Batch(setup, await opponents.load(setup.game, files, request.num_envs));
    const { shape, actions } = setup.encoder;
    let reply: Message | null = { json: { shape, actions } };
    while (reply !== null) {
      if (warnings.length > 0) {
        reply.json = { ...reply.json as object, warnings: warnings.splice(0) };
      }
      channel.send(reply);
      // A bot in another process needs its timers and its log to be served while the client thinks.
      const message = await channel.receive(!opponents.areRemote);
      reply = message && await answer(message, batch, setup);
    }
    return STATUS.done;
  } catch (error) {
    channel.send({ json: { error: reasonOf(error) } });
    return STATUS.failed;
  }
}

async function answer(
  { json, data }: Message,
  batch: Batch,
  setup: EpisodeSetup,
): Promise<Message> {
  const request = parse(requestSchema, json);
  if (request === undefined) await batch.step(new Int32Array(data!.buffer));
  else if (request.type === "reset") await batch.reset(request.seeds);
  else {
    const state = batch.states[request.game];
    ensure(state !== undefined, "there is no such game to draw");
    if (request.type === "ansi") return { json: { text: renderText(setup, state) } };
    const { shape, pixels } = renderPicture(setup, state);
    return { json: { shape }, data: pixels };
  }
  return { data: batch.block.bytes };
}
