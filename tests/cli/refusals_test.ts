// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { runQuarry, TestServer } from "../support/server.ts";

async function assertRefused(args, message, options) {
  const run = runQuarry(["serve", "--port", "0", ...args], options);
  assert.equal((await run.exit).code, 1);
  assert.match(run.output, message);
  assert.match(run.output, /^error: .*\n(\(Did you mean .*\n)?$/);
}

function contentsOf(folder) {
  return new Map(
    Deno.readDirSync(folder).map(({ name }) => [name, Deno.readFileSync(`${folder}/${name}`)]),
  );
}

Deno.test("serve refuses with one message, and changes nothing", async (test) => {
  await using server = await TestServer.start();
  const unmade = `${server.data}/unmade`;

  await test.step("for a bad flag or a busy port", async () => {
    const cases = [
      [["--prot", "1"], /unknown option '--prot'/],
      [["--port", "80a"], /whole number/],
      [["--port", "65536"], /whole number/],
      [["--url", "example.org"], /http:\/\//],
      [["--port", `${server.port}`], /already in use/],
      [[], /QUARRY_OWNER_KEY/, { env: { QUARRY_OWNER_KEY: "two words" } }],
    ];
    for (const [args, ...rest] of cases) await assertRefused(["--data", unmade, ...args], ...rest);
    assert.equal(existsSync(unmade), false);
  });

  await test.step("for a data folder that is in use, or is a file", async () => {
    const before = contentsOf(server.data);
    await assertRefused(["--data", server.data], /in use by another Quarry/);
    await assertRefused(["--data", `${server.data}/links.txt`], /as the data folder/);
    assert.deepEqual(contentsOf(server.data), before);
  });

  await server.stop();
  const save = `${server.data}/quarry.sqlite`;
  const alter = (sql) => {
    using database = new DatabaseSync(save);
    database.exec(sql);
  };
  const spoilers = [
    ["a newer generator", () => alter("UPDATE worlds SET generator_version = 999"), /newer Quarry/],
    ["a newer format", () => alter("PRAGMA user_version = 999"), /newer Quarry/],
    [
      "a file that is no save",
      () => Deno.writeTextFileSync(save, "text ".repeat(999)),
      /not a database/,
    ],
  ];
  for (const [what, spoil, message] of spoilers) {
    await test.step(`for ${what}`, async () => {
      spoil();
      const before = contentsOf(server.data);
      await assertRefused(["--data", server.data], message);
      const after = contentsOf(server.data);
      assert.deepEqual([...after.keys()].sort(), [...before.keys()].sort());
      assert.deepEqual(after, before);
    });
  }
});
