// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { positionsIn } from "../../src/world/coordinates.ts";
import { botAt } from "../support/play.ts";
import { sleep, TestServer, until } from "../support/server.ts";

const POOL = { min: [-8, 1, -8], max: [8, 1, 8] };
const isDry = (blocks) => blocks.every((name) => !name.startsWith("water"));

/** Around a source at the origin, on level ground. */
const SPREAD = positionsIn(POOL).map(([x, , z]) => {
  const flow = Math.abs(x) + Math.abs(z);
  return flow === 0 ? "water" : flow <= 6 ? `water[flow=${flow}]` : "air";
});

Deno.test("water", async (t) => {
  await using server = await TestServer.start();
  const commits = async () => (await server.metrics()).quarry_commit_seconds_count;
  const settles = () =>
    until(async () => {
      const before = await commits();
      await sleep(700);
      return await commits() === before;
    });

  await t.step(
    "spreads six blocks across chunk borders, even through a crash, and settles",
    async () => {
      const world = await server.world();
      await world.edit({ from: [0, 1, 0], block: "water" });
      await server.restart("SIGKILL");
      await until(async () => isDeepStrictEqual(await world.blocks(POOL.min, POOL.max), SPREAD));
      await settles();
      await world.edit({ from: [0, 1, 0], block: "stone" });
      await until(async () => isDry(await world.blocks(POOL.min, POOL.max)));
    },
  );

  await t.step("falls without spreading, and spreads where it lands", async () => {
    const world = await server.world();
    await world.edit({ from: [5, 4, 5], block: "water" });
    await until(async () => await world.block([7, 1, 5]) === "water[flow=2]");
    assert.deepEqual(await world.blocks([5, 2, 5], [6, 4, 5]), [
      "water[flow=7]",
      "air",
      "water[flow=7]",
      "air",
      "water",
      "air",
    ]);
  });

  await t.step("rests as generated, until a player digs beside it", async () => {
    const world = await server.world({
      generator: "classic",
      options: { amplitude: 0, baseHeight: 0, waterLevel: 1, mineSpeed: 100 },
    });
    const bot = await botAt(world, "Ada", [0.5, 1, 0.5]);
    assert.deepEqual(await world.blocks([2, 0, 0], [2, 2, 0]), ["grass", "water", "air"]);
    await bot.mine([2, 0, 0]);
    await until(() => bot.blockAt([2, 0, 0]) === "water[flow=7]");
    assert.deepEqual(await world.blocks([1, 1, 0], [3, 1, 0]), Array(3).fill("water"));
  });
});
