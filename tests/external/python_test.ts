/** Runs the Python package's tests. They need gymnasium and numpy, in `python3` or in `$PYTHON`. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { ROOT, scratch } from "../support/program.ts";
import { pythonCommand } from "../support/python.ts";

for (const name of ["test_environments", "test_child_process", "test_play"]) {
  Deno.test(`the Python package passes ${name}`, async () => {
    using folder = scratch();
    const file = join(ROOT, "tests", "external", "python", `${name}.py`);
    const { success, stderr } = await pythonCommand(folder, file).output();
    const report = new TextDecoder().decode(stderr);
    assert.ok(success, report);
    assert.match(report, /^Ran [1-9]\d* tests/m);
  });
}
