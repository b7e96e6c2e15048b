// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { existsSync, globSync } from "node:fs";
import { dirname, join } from "node:path";
import { OWNER_KEY, TestServer } from "./support/server.ts";

const ROOT = new URL("..", import.meta.url).pathname;
const read = (page) => Deno.readTextFileSync(join(ROOT, page));
const exampleIn = (page, language) =>
  read(page).match(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s"))[1];

async function outputOf(command, args, env) {
  const { success, stdout, stderr } = await new Deno.Command(command, { args, env, cwd: ROOT })
    .output();
  assert.ok(success, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}

Deno.test("the manual's examples run", async (t) => {
  await using server = await TestServer.start();

  await t.step("curl", async () => {
    const script = exampleIn("docs/api.md", "sh");
    const output = await outputOf("bash", ["-e", "-c", script], {
      KEY: OWNER_KEY,
      URL: server.url.slice(0, -1),
    });
    assert.ok(output.endsWith(script.match(/^# (.*)$/m)[1]), output);
  });

  await t.step("a bot", async () => {
    const world = await server.world();
    const script = exampleIn("docs/bots.md", "ts");
    await outputOf(Deno.execPath(), [
      "eval",
      "--ext=ts",
      script,
      (await world.invite("player")).url,
    ]);
    assert.deepEqual([await world.block([2, 0, 0]), await world.block([0, 1, 2])], [
      "air",
      "dirt[shape=stairs,turn=2]",
    ]);
  });
});

Deno.test("the manual's links lead somewhere", () => {
  const broken = ["README.md", ...globSync("docs/*.md", { cwd: ROOT })].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!http)([^)#]+)/g)].map(([, path]) => join(dirname(page), path))
      .filter((path) => !existsSync(join(ROOT, path)))
  );
  assert.deepEqual(broken, []);
});
