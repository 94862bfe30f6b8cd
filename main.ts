import { runCommand } from "./src/cli/mod.ts";
import { ARGUMENTS, exit } from "./src/platform/process.ts";

exit(await runCommand(ARGUMENTS));
