// @ts-nocheck: tests are not typed
// What a release stored must open whole in every later one. pin.ts wrote these saves.
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { gunzipSync } from "node:zlib";
import { countOf } from "../support/play.ts";
import { hasPostgres, query, TestPostgres } from "../support/postgres.ts";
import { TestServer, until } from "../support/server.ts";
import { contentsOf, SECRET } from "./contents.ts";

/** Or history would be dropped for its age. */
const REJUVENATE = `UPDATE edits SET time = ${Date.now()}`;

/** Later versions may tell more, but must tell all that was pinned. */
async function assertWhole(server, { key, contents }) {
  assert.partialDeepStrictEqual(await contentsOf(server), contents);

  const world = server.worldNamed("yard");
  await assert.rejects(world.bot("O'Neil 光", { key }), { code: "name_taken" });
  await assert.rejects(world.bot("Vandal", { key }), { code: "banned" });
  const bot = await world.bot("O'Neil 光", { key, secret: SECRET });
  assert.equal(countOf(bot.inventory, "dirt"), 26);
  await until(() => bot.things.some(({ name }) => name === "dirt"));

  await server.ok("POST", `${world.path}/players/${bot.name}/rollback`, { minutes: 1 });
  assert.deepEqual([await world.block([2, 0, 0]), await world.block([8, 1, 8])], ["grass", "air"]);
}

for (const format of globSync("format-*", { cwd: import.meta.dirname })) {
  const read = (name) => Deno.readFileSync(join(import.meta.dirname, format, name));
  const pinned = JSON.parse(new TextDecoder().decode(read("contents.json")));

  Deno.test(`a save of ${format} opens whole from SQLite`, async () => {
    await using server = new TestServer();
    const path = join(server.data, "quarry.sqlite");
    Deno.writeFileSync(path, gunzipSync(read("quarry.sqlite.gz")));
    const database = new DatabaseSync(path);
    database.exec(REJUVENATE);
    database.close();
    await server.start();
    await assertWhole(server, pinned);
  });

  Deno.test(
    `a save of ${format} opens whole from PostgreSQL`,
    { ignore: !hasPostgres },
    async () => {
      await using postgres = await TestPostgres.start();
      const url = await postgres.database();
      await query(url, gunzipSync(read("postgres.sql.gz")).toString());
      await query(url, REJUVENATE);
      await using server = await TestServer.start({ args: ["--database", url] });
      await assertWhole(server, pinned);
    },
  );
}
