import { runCommand } from "./src/cli/mod.ts";
import { ARGUMENTS, exit } from "./src/host/process.ts";

exit(await runCommand(ARGUMENTS));
