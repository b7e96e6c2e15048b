// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { botAt } from "../support/play.ts";
import { TestServer, until } from "../support/server.ts";

Deno.test("a bot's body", async (test) => {
  await using server = await TestServer.start();
  const world = await server.world();

  await test.step("goes along the world's axes, whatever the length, until stopped", async () => {
    await using bot = await world.bot("Ann");
    bot.move({ direction: [-3e300, 4e300] });
    await until(() => bot.position[2] > 1.5);
    bot.move({ direction: [0, 0] });
    const { position } = bot;
    assert.ok(Math.abs((position[0] - 0.5) / (position[2] - 0.5) + 3 / 4) < 0.001);
    await bot.leave();
    assert.deepEqual((await world.patch("Ann", {})).position, position);
  });

  await test.step("tells each motion by name", async () => {
    await world.edit({ from: [40, -3, -2], to: [44, 0, 2], block: "water" });
    await using bot = await botAt(world, "Bo", [20.5, 1, 0.5]);
    const comesTo = (motion) => until(() => bot.motion === motion, motion);
    bot.move({ jump: true });
    await comesTo("jumping");
    bot.move({ direction: [0, 1] });
    await until(() => (bot.dodge(), bot.motion === "rolling"));
    bot.move({ direction: [0, 0] });
    // A landing is brief, so the bot is dropped again if a slow poll misses it.
    const seen = new Set();
    await until(async () => {
      if (bot.motion === "grounded") await world.patch("Bo", { position: [20.5, 16, 0.5] });
      return seen.add(bot.motion).has("falling") && seen.has("landing");
    });
    await world.patch("Bo", { position: [42.5, -1, 0.5] });
    await comesTo("swimming");
  });

  await test.step("is held after a teleport until the ground there has arrived", async () => {
    await using bot = await world.bot("Cy");
    await using witness = await world.bot("Witness");
    const realFetch = fetch;
    const { promise: released, resolve: release } = Promise.withResolvers();
    globalThis.fetch = async (url, options) => {
      if (String(url).endsWith("/chunks")) await released;
      return realFetch(url, options);
    };
    using _ = { [Symbol.dispose]: () => (release(), globalThis.fetch = realFetch) };

    const far = [5000.5, 1, 0.5];
    await world.patch("Cy", { position: far });
    await until(() => bot.position[0] > 5000);
    bot.move({ direction: [1, 0], jump: true });
    // The witness's walk is the clock: Cy would have gone as far.
    await witness.walkTo([2, 1, 0]);
    assert.equal(bot.blockAt(far), undefined);
    assert.deepEqual([bot.position, (await world.player("Cy")).position], [far, far]);

    release();
    await until(() => bot.position[0] > far[0]);
    assert.ok(bot.position[1] >= 1);
  });
});
