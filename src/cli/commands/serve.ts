import type { Command } from "@commander-js/extra-typings";
import {
  choosePassword,
  DEFAULT_PORT,
  PASSWORD_VARIABLE,
  sshCommands,
} from "../../app/tables/invitation.ts";
import { quote } from "../../core/wording.ts";
import { localTime } from "../../formats/dates.ts";
import { EVERY_ADDRESS, isLoopback } from "../../net/addresses.ts";
import { timestamp } from "../../platform/clock.ts";
import { dataFolder } from "../../platform/paths.ts";
import { variable } from "../../platform/process.ts";
import { freeName } from "../../store/guests.ts";
import { FLAGS, portFlag } from "../flags.ts";
import { examples, GROUP } from "../help.ts";
import { Output } from "../reports/output.ts";
import type { Finish } from "../status.ts";

interface ServeFlags {
  port: number;
  listen: string;
  open?: boolean;
  free?: string;
  moveMs: number;
  saves?: string;
  json?: boolean;
}

export function addServe(parent: Command, finish: Finish): void {
  parent.command("serve").description("serve the arcade to friends over SSH")
    .addOption(portFlag(DEFAULT_PORT)).addOption(FLAGS.listen)
    .optionsGroup(GROUP.network)
    .option("--open", "let anyone in, without a password")
    .option("--free <NAME>", "give a guest's name to its next visitor, and exit")
    .addOption(FLAGS.moveMs).addOption(FLAGS.json).addOption(FLAGS.gameFile).addOption(FLAGS.saves)
    .addHelpText("after", `\nThe password is random, unless ${PASSWORD_VARIABLE} gives one.`)
    .addHelpText("after", examples("serve", `serve --listen ${EVERY_ADDRESS}`, "serve --free ann"))
    .action(async (flags) =>
      finish(await (flags.free === undefined ? serve(flags) : free(flags.free, flags)))
    );
}

/** A server that is running needs no restart, since it reads a name's owner at each login. */
async function free(name: string, flags: ServeFlags): Promise<number> {
  await freeName(dataFolder(flags.saves), name);
  if (flags.json) new Output().printJson({ freed: name });
  else new Output().print(`${quote(name)} is free. Its next visitor gets it, with its saves.`);
  return 0;
}

/** Runs until a signal ends the program. */
async function serve(flags: ServeFlags): Promise<never> {
  // The server is imported only now, since ssh2 would slow `--help`, which loads every command.
  const { ArcadeServer } = await import("../../app/tables/server.ts");
  const output = new Output();
  const password = flags.open ? null : choosePassword();
  const { ssh: { address, fingerprint } } = await ArcadeServer.start({
    host: flags.listen,
    port: flags.port,
    password,
    dataFolder: dataFolder(flags.saves),
    moveMs: flags.moveMs,
    log: (line) => output.warn(`${localTime(timestamp())}  ${line}`),
  });
  const { address: host, port } = address;
  if (flags.json) output.printJson({ host, port, password, fingerprint });
  else {
    output.print(
      "Botcade is open. A friend comes in with this, under a NAME of their own:",
      "",
      ...sshCommands(address).map((command) => `  ${command}`),
      "",
      `Password  ${describePassword(password)}`,
      `Host key  ${fingerprint}`,
      "",
      ...(isLoopback(host)
        ? [`Only this machine can reach it. For the network, add --listen ${EVERY_ADDRESS}.`]
        : []),
      "Ctrl-C closes it.",
    );
  }
  return await new Promise<never>(() => {});
}

/** Words the password for the screen. One that comes from an environment variable is not shown. */
function describePassword(password: string | null): string {
  if (password === null) return "none";
  return variable(PASSWORD_VARIABLE) ? `the one in ${PASSWORD_VARIABLE}` : password;
}
