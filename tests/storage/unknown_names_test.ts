// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { crc32 } from "node:zlib";
import { TestServer } from "../support/server.ts";

Deno.test("a block or item of another build is named, refused and kept", async () => {
  await using server = await TestServer.start();
  const [built, carried] = [await server.world(), await server.world()];
  await built.edit({ from: [3, 1, 3], block: "gold" });
  await (await carried.bot("Ada")).leave();

  const rename = async (block, to) => {
    await server.stop();
    using save = new DatabaseSync(`${server.data}/quarry.sqlite`);
    const { revision, palette, body } = save.prepare("SELECT * FROM chunks").get();
    const renamed = palette.replace(block, to);
    save.prepare("UPDATE chunks SET palette = ?, checksum = ?")
      .run(renamed, crc32(body, crc32(`0,0,0 ${revision} ${renamed}`)));
    save.exec(`UPDATE players SET record = replace(record, '"dirt"', '"${to}"')`);
  };
  await rename("gold", "marble");
  await server.start();
  const refusal = { code: "unknown_block", message: /"marble"/ };
  const { status, body } = await server.call("GET", `${built.path}/blocks?from=0,0,0&to=0,0,0`);
  assert.deepEqual([status, body.error.code], [409, refusal.code]);
  await assert.rejects(built.bot("Bea"), refusal);
  await assert.rejects(carried.bot("Ada"), refusal);
  assert.match(server.run.output, /marble/);

  await rename("marble", "gold");
  await server.start();
  assert.equal(await built.block([3, 1, 3]), "gold");
});
