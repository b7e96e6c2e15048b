// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { TestServer, until } from "../support/server.ts";

/** Unlike `fetch`, this leaves the body as it was sent. */
async function download(url, headers) {
  const [response] = await once(get(url, { headers, agent: false }), "response");
  return { status: response.statusCode, ...response.headers, body: await buffer(response) };
}

Deno.test("a running server", async (test) => {
  await using server = await TestServer.start({ args: ["--idle-seconds", "1"] });
  const loaded = async () => (await server.metrics()).quarry_worlds_loaded;

  await test.step("sends its page's files compressed, to be kept for ever", async () => {
    const page = await download(server.url);
    assert.equal(page["cache-control"], "no-cache");
    assert.equal((await download(server.url, { "If-None-Match": page.etag })).status, 304);
    const paths = [...String(page.body).matchAll(/(?:href|src)="(.*?)"/g)].map(([, path]) => path);
    assert.ok(paths.length >= 4);
    const decoders = { "gzip, br": brotliDecompressSync, "gzip, br;q=0": gunzipSync };
    for (const path of paths) {
      assert.match(path, /^assets\/[\da-f]{16}\//);
      const plain = await download(server.url + path);
      assert.match(plain["cache-control"], /immutable/);
      for (const [accepted, decode] of Object.entries(decoders)) {
        const { body } = await download(server.url + path, { "Accept-Encoding": accepted });
        assert.deepEqual(decode(body), plain.body);
      }
    }
    assert.equal((await download(`${server.url}assets/${"0".repeat(16)}/main.js`)).status, 404);
  });

  await test.step("counts what it does", async () => {
    const world = await server.world();
    await (await server.fetch("GET", `${world.path}/chunks?from=0,0,0&to=2,1,1`)).bytes();
    await world.edit({ from: [1, 1, 1], block: "stone" });
    const figures = await server.metrics();
    assert.equal(figures.quarry_chunks_sent_total, 12);
    assert.ok(figures.quarry_chunks_generated_total >= 12);
    assert.ok(figures.quarry_commit_seconds_count >= 1);
    assert.equal(figures['quarry_queue_depth{queue="edits"}'], 0);
  });

  await test.step("unloads a world only once nobody uses it, and loses nothing", async () => {
    const [used, left] = [await server.world(), await server.world()];
    const bot = await used.bot("Ann");
    await left.edit({ from: [0, 5, 0], block: "stone" });
    await until(async () => await loaded() === 1);
    await bot.mine([1, 0, 0]);
    await bot.leave();
    await until(async () => await loaded() === 0);
    assert.deepEqual([await left.block([0, 5, 0]), await used.block([1, 0, 0])], ["stone", "air"]);
    assert.deepEqual((await used.bot("Ann")).hotbar, bot.hotbar);
    assert.doesNotMatch(server.run.output, /Dropped|\[ERR\]/);
  });
});
