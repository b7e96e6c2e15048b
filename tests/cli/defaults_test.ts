// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { temporaryFolder } from "../support/folders.ts";
import { output } from "../support/programs.ts";
import { OWNER_KEY, quarryCommand, runQuarry, until } from "../support/server.ts";

// Port 8000 may be somebody's, so it is not bound here.
Deno.test("serve's port is 8000 unless it is given", async () => {
  assert.match(await output(quarryCommand(["serve", "--help"])), /--port .*\(default: 8000\)/);
});

Deno.test("serve keeps to 127.0.0.1 and ./data, and a log is told where the link is", async () => {
  using folder = temporaryFolder();
  const run = runQuarry(["serve", "--port", "0"], { cwd: folder.path });
  await using _ = { [Symbol.asyncDispose]: () => (run.isRunning && run.child.kill(), run.exit) };
  await until(() => /The link to play.*\n/.test(run.output) || !run.isRunning);

  const [, url] = run.output.match(/serving at (http:\/\/127\.0\.0\.1:\d+\/)\n/);
  const [, file] = run.output.match(/The link to play is in (.*)/);
  assert.ok(existsSync(`${folder.path}/data/quarry.sqlite`));
  const links = Deno.readTextFileSync(new URL(file, `file://${folder.path}/`));
  assert.ok(links.includes(`${url}#key=${OWNER_KEY}&world=home`), links);
  assert.ok(!run.output.includes(OWNER_KEY));
});
