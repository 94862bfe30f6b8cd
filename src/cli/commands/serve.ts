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
import { variable } from "../../platform/process.ts";
import { freeName } from "../../store/guests.ts";
import { commandContext, type CommandFlags } from "../context.ts";
import { FLAGS, portNumber } from "../flags.ts";
import { examples, GROUP } from "../help.ts";

interface ServeFlags extends CommandFlags {
  port: number;
  listen: string;
  open?: boolean;
  free?: string;
  moveMs: number;
}

export function addServe(parent: Command): void {
  parent.command("serve").description("serve the arcade to friends over SSH")
    .optionsGroup(GROUP.network)
    .option("--port <N>", "the port to listen on; 0 is any free one", portNumber, DEFAULT_PORT)
    .addOption(FLAGS.listen)
    .option("--open", "let anyone in, without a password")
    .option("--free <NAME>", "give a guest's name to its next visitor, and exit")
    .addOption(FLAGS.moveMs).addOption(FLAGS.json).addOption(FLAGS.gameFile).addOption(FLAGS.saves)
    .addHelpText("after", `\nThe password is random, unless ${PASSWORD_VARIABLE} gives one.`)
    .addHelpText("after", examples("serve", `serve --listen ${EVERY_ADDRESS}`, "serve --free ann"))
    .action((flags) => flags.free === undefined ? serve(flags) : free(flags.free, flags));
}

/** Frees a guest's name. A running server sees this, since it reads the owner at each login. */
async function free(name: string, flags: ServeFlags): Promise<void> {
  const { options, output } = commandContext(flags);
  await freeName(options.dataFolder, name);
  output.printJson({ freed: name });
  output.print(`${quote(name)} is free. Its next visitor gets it, with its saves.`);
}

/** Runs until a signal ends the program. */
async function serve(flags: ServeFlags): Promise<never> {
  // The server is imported only now, since ssh2 would slow `--help`, which loads every command.
  const { ArcadeServer } = await import("../../app/tables/server.ts");
  const { options, output } = commandContext(flags);
  const password = flags.open ? null : choosePassword();
  const { ssh: { address, fingerprint } } = await ArcadeServer.start({
    host: flags.listen,
    port: flags.port,
    password,
    dataFolder: options.dataFolder,
    moveMs: flags.moveMs,
    log: (line) => output.warn(`${localTime(timestamp())}  ${line}`),
  });
  const { address: host, port } = address;
  output.printJson({ host, port, password, fingerprint });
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
  return await new Promise<never>(() => {});
}

/** Words the password for the screen. One that comes from an environment variable is not shown. */
function describePassword(password: string | null): string {
  if (password === null) return "none";
  return variable(PASSWORD_VARIABLE) ? `the one in ${PASSWORD_VARIABLE}` : password;
}
