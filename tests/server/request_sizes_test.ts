// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { readFrames } from "../../src/protocol/chunk_stream.ts";
import { largestRequests } from "../support/largest_requests.ts";
import { TestServer, until } from "../support/server.ts";

Deno.test("the stated sizes", async (test) => {
  await using server = await TestServer.start();
  const world = await server.world();
  const largest = largestRequests(world.path);

  await test.step("4,194,304 cells are read", async () => {
    const { size, palette, blocks } = await server.ok(...largest.blocks);
    assert.deepEqual(size, [256, 64, 256]);
    assert.equal(blocks.length, 4_194_304);
    assert.equal(blocks.filter((index) => palette[index] === "grass").length, 256 * 256);
  });

  await test.step("4,096 chunks are streamed", async () => {
    const seen = new Set();
    await readFrames((await server.fetch(...largest.chunks)).body, ({ at }) => seen.add(`${at}`));
    assert.equal(seen.size, 4096);
  });

  await test.step("10,000 rays of reach 1,024 are cast", async () => {
    const { hits } = await server.ok(...largest.rays);
    const reachesGround = ({ origin, direction }) => -direction[1] * 1024 >= origin[1] - 1;
    assert.deepEqual(hits.map(Boolean), largest.rays[2].rays.map(reachesGround));
  });

  await test.step("100,000 edits covering 16,777,216 cells are applied", async () => {
    await server.ok(...largest.edits);
    const { edits } = largest.edits[2];
    for (const { from, block } of [edits[0], edits.at(-1)]) {
      assert.equal(await world.block(from), block);
    }
  });

  await test.step("past them, the refusal states the limit", async () => {
    const { edits } = largest.edits[2];
    const { rays } = largest.rays[2];
    const cases = [
      ["GET", "blocks?from=0,0,0&to=255,64,255", undefined, /4,194,304/],
      ["GET", "blocks?from=-1000000000,0,0&to=1000000000,1000000000,9", undefined, /4,194,304/],
      ["GET", "chunks?from=0,0,0&to=4096,0,0", undefined, /4,096/],
      ["POST", "chunks", { chunks: Array(4097).fill([0, 0, 0]) }, /4,096/],
      ["POST", "edits", { edits: [...edits, edits[1]] }, /100,000/],
      [
        "POST",
        "edits",
        { edits: [{ from: [0, 0, 0], to: [255, 256, 255], block: "air" }] },
        /16,777,216/,
      ],
      ["POST", "raycasts", { rays: [...rays, rays[0]] }, /10,000/],
      ["POST", "raycasts", { rays: [{ ...rays[0], reach: 1025 }] }, /1024/],
      ["POST", "invites", " ".repeat(2 ** 19), /MiB/],
    ];
    for (const [method, path, sent, limit] of cases) {
      const { status, body } = await server.call(method, `${world.path}/${path}`, sent);
      assert.ok([400, 413].includes(status), path);
      assert.match(body.error.message, limit);
    }
  });

  await test.step("large answers that nobody reads are bounded, and free their room when dropped", async () => {
    const unread = [];
    while (unread.length < 64 && unread.at(-1)?.status !== 429) {
      unread.push(await server.fetch(...largest.blocks));
    }
    assert.equal(unread.at(-1).status, 429);
    assert.equal(await world.block([-5, 0, -5]), "grass");
    await Promise.all(unread.map(({ body }) => body.cancel()));
    await until(async () => (await server.call(...largest.blocks)).status === 200);
  });
});
