import { endWithLauncher } from "./src/platform/launcher.ts";
import { ARGUMENTS, runProgram } from "./src/platform/process.ts";
import { checkRequirements } from "./src/platform/requirements.ts";

checkRequirements();
endWithLauncher();
await runProgram(async () => {
  // Loaded only now, since an old Deno may not be able to load it.
  const { runCommand } = await import("./src/cli/mod.ts");
  return await runCommand(ARGUMENTS);
});
