// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { OWNER_KEY, TestServer } from "../support/server.ts";

const LIMIT = 1_000_000_000;

Deno.test("the API at its edges", async (test) => {
  await using server = await TestServer.start();
  const [world, elsewhere] = [await server.world({ generator: "void" }), await server.world()];
  const W = world.path;
  await (await world.bot("Ann")).leave();

  async function assertError(status, ...request) {
    const response = await server.fetch(...request);
    const { error } = await response.json();
    const what = `${request[0]} ${request[1]}: ${error?.message}`;
    assert.equal(response.status, status, what);
    assert.match(response.headers.get("Content-Type"), /^application\/json/, what);
    assert.ok(error.code.length > 0 && error.message.length > 0, what);
  }

  await test.step("each axis runs to a billion both ways, and one more is an error", async () => {
    for (const axis of [0, 1, 2]) {
      for (const way of [1, -1]) {
        const [last, past] = [0, 1].map((more) => [9, 9, 9].with(axis, way * (LIMIT + more)));
        await world.edit({ from: last, block: "iron" });
        assert.equal(await world.block(last), "iron");

        const point = past.map((value) => value + 0.5);
        const chunk = [0, 0, 0].with(axis, way * (LIMIT / 32 + 1));
        for (
          const request of [
            ["POST", `${W}/edits`, { edits: [{ from: past, block: "iron" }] }],
            ["GET", `${W}/blocks?from=${last}&to=${past}`],
            ["GET", `${W}/chunks?from=${chunk}&to=${chunk}`],
            ["GET", `${W}/export?from=${last}&to=${past}&format=vox`],
            ["GET", `${W}/walkability?at=${point}`],
            ["POST", `${W}/raycasts`, { rays: [{ origin: point, direction: last, reach: 1 }] }],
            ["PATCH", `${W}/players/Ann`, { position: point }],
          ]
        ) await assertError(400, ...request);
      }
    }
  });

  await test.step("an error of any kind is JSON, with a code and a message", async () => {
    await assertError(401, "GET", "metrics", undefined, null);
    await assertError(401, "GET", W, undefined, `${OWNER_KEY}x`);
    await assertError(403, "GET", W, undefined, (await elsewhere.invite("visitor")).key);
    await assertError(404, "GET", "api/nothing");
    await assertError(401, "GET", "api/nothing", undefined, null);
    await assertError(404, "GET", `${W}/nothing`);
    await assertError(405, "DELETE", `${W}/blocks`);
    await assertError(409, "POST", "api/worlds", { name: world.name });
    await assertError(413, "GET", `${W}/blocks?from=0,0,0&to=999,999,999`);
  });

  await test.step("undo by id takes a moderator of that very world", async () => {
    const { id } = await world.edit({ from: [0, 5, 0], block: "gold" });
    const undo = ["POST", `${W}/edits/${id}/undo`, undefined];
    for (const [host, role] of [[world, "visitor"], [world, "player"], [elsewhere, "moderator"]]) {
      await assertError(403, ...undo, (await host.invite(role)).key);
    }
    assert.equal(await world.block([0, 5, 0]), "gold");
    const undone = await server.ok(...undo, (await world.invite("moderator")).key);
    assert.deepEqual([undone.id > id, await world.block([0, 5, 0])], [true, "air"]);
  });

  await test.step("a name has 1 to 32 characters", async () => {
    await assertError(400, "POST", "api/worlds", { name: "" });
    await assert.rejects(world.bot(""), /1 to 32/);
    for (const name of ["w", "w".repeat(32)]) {
      await using bot = await (await server.world({ name })).bot(name);
      assert.equal(bot.name, name);
    }
  });

  await test.step("every shape has the turns 0 to 3, and a ray meets the shape itself", async () => {
    const names = ["slab", "stairs", "ramp", "split"].flatMap((shape) =>
      [0, 1, 2, 3].map((turn) =>
        `stone[shape=${shape},turn=${turn}${shape === "split" ? ",other=dirt" : ""}]`
      )
    );
    await world.edit(...names.map((block, x) => ({ from: [x, 20, 0], block })));
    assert.deepEqual(await world.blocks([0, 20, 0], [15, 20, 0]), names);
    const rays = [{ origin: [0.5, 23, 0.5], direction: [0, -7, 0], reach: 9 }];
    assert.deepEqual((await server.ok("POST", `${W}/raycasts`, { rays })).hits, [
      { at: [0, 20, 0], normal: [0, 1, 0], distance: 2.5, block: names[0] },
    ]);
  });
});
