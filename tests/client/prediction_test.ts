// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { Client } from "../../src/client/client.ts";
import { caughtUp } from "../../src/client/bot/waiting.ts";
import { botAt, countOf, UP } from "../support/play.ts";
import { badLink } from "../support/proxies.ts";
import { seededRandom } from "../support/random.ts";
import { IDLE } from "../support/raw_player.ts";
import { OWNER_KEY, sleep, TestServer, until } from "../support/server.ts";
import { kernelModule } from "../support/voxels.ts";

Deno.test("at 150 ms of delay", async (test) => {
  await using server = await TestServer.start();
  using link = await badLink(server.port, { delayMs: 75, jitterMs: 10 });

  await test.step("running, jumping and digging in hills need no correction", async () => {
    const world = await server.world({ generator: "classic", seed: 5 });
    const random = seededRandom(2);
    const script = [];
    const client = new Client({
      base: new URL(link.url),
      key: OWNER_KEY,
      world: world.name,
      name: "Runner",
      secret: "secret",
      view: 48,
      margin: 0,
      kernelModule,
      readInput({ position: [x, y, z] }) {
        const { digs, ...input } = script.shift() ?? IDLE;
        return digs ? { ...input, mine: [x, y - 1, z].map(Math.floor) } : input;
      },
    });
    await using cleanUp = new AsyncDisposableStack();
    cleanUp.defer(() => client.close());
    cleanUp.adopt(setInterval(() => client.advance(performance.now()), 8), clearInterval);
    await caughtUp(client);
    const [corrections, confirmed] = [[], []];
    client.events.on("corrected", (shift) => corrections.push(shift));
    client.events.on(
      "answered",
      (_, outcomes) => confirmed.push(...outcomes.filter(({ refusal }) => !refusal)),
    );

    for (let leg = 0; leg < 8; leg++) {
      const move = [random.between(0, 1), random.between(-1, 1)];
      const input = {
        ...IDLE,
        look: [0, -1, 0],
        move,
        sprint: true,
        jump: leg % 2 === 0,
        digs: leg % 4 === 3,
      };
      script.push(...Array(20).fill(input));
    }
    await until(() => script.length === 0);
    await caughtUp(client);
    assert.ok(confirmed.length > 0);
    assert.deepEqual(corrections, []);
  });

  const world = await server.world();
  const hotbar = [{ item: "dirt", count: 5 }];
  const slow = await botAt(world, "Slow", [0.5, 1, 0.5], { url: link.url, hotbar });
  const rival = await botAt(world, "Rival", [4.5, 1, 0.5], { url: link.url, hotbar });
  const total = (item) => countOf([...slow.hotbar, ...rival.hotbar], item);
  const reasonsOf = async (actions) =>
    (await Promise.allSettled(actions)).map(({ reason }) => reason?.code).sort();

  await test.step("of two who finish the same block, one wins", async () => {
    assert.deepEqual(await reasonsOf([slow.mine([2, 0, 1]), rival.mine([2, 0, 1])]), [
      "nothing",
      undefined,
    ]);
    assert.equal(total("grass"), 1);
  });

  await test.step("of two who place in the same cell, one wins", async () => {
    assert.deepEqual(await reasonsOf([slow.place([2, 0, -1], UP), rival.place([2, 0, -1], UP)]), [
      "taken",
      undefined,
    ]);
    assert.equal(total("dirt"), 9);
  });

  await test.step("an edit shows at once, and rolls back with its reason if refused", async () => {
    using held = await badLink(server.port);
    await using bot = await botAt(world, "Held", [20.5, 1, 0.5], { url: held.url, hotbar });
    const release = held.hold();
    const refused = assert.rejects(bot.place([22, 0, 0], UP), /Somebody is standing there/);
    await until(() => bot.blockAt([22, 1, 0]) === "dirt");
    assert.equal(countOf(bot.hotbar, "dirt"), 4);
    await world.patch("Rival", { position: [22.5, 1, 0.5] });
    release();
    await refused;
    assert.deepEqual([bot.blockAt([22, 1, 0]), countOf(bot.hotbar, "dirt")], ["air", 5]);
  });

  await test.step("mining just after a teleport is reported as it turned out", async () => {
    await using bot = await botAt(world, "Moved", [60.5, 1, 0.5], { url: link.url });
    for (const x of [72, 60, 72]) {
      await world.patch("Moved", { position: [x + 0.5, 1, 0.5] });
      const at = [x, 0, 1 + countOf(bot.hotbar, "grass")];
      await bot.mine(at);
      assert.equal(await world.block(at), "air");
    }
    assert.equal(countOf(bot.hotbar, "grass"), 3);
  });

  await test.step("an action outlasts a link that stalls", async () => {
    using held = await badLink(server.port);
    await using bot = await botAt(world, "Stalled", [90.5, 1, 0.5], { url: held.url, hotbar });
    const release = held.hold();
    await sleep(1000);
    const placed = bot.place([92, 0, 0], UP);
    await sleep(1500);
    release();
    await placed;
    assert.deepEqual([await world.block([92, 1, 0]), countOf(bot.hotbar, "dirt")], ["dirt", 4]);
  });

  await test.step("digging through a wall while cut off leaves it whole, and the player before it", async () => {
    await world.edit({ from: [42, 1, -5], to: [42, 3, 5], block: "dirt" }, {
      from: [42, 1, 0],
      block: "air",
    });
    using held = await badLink(server.port);
    await using bot = await botAt(world, "Offline", [40.5, 1, 0.5], { url: held.url });
    const release = held.hold();
    const lost = assert.rejects(bot.mine([42, 2, 0]), { code: "interrupted" });
    bot.move({ direction: [1, 0] });
    await until(() => bot.position[0] > 43.5);
    bot.move({ direction: [0, 0] });
    held.cut();
    await lost;
    release();
    await bot.say("Back");
    assert.ok(bot.position[0] < 42);
    assert.deepEqual([bot.blockAt([42, 2, 0]), await world.block([42, 2, 0])], ["dirt", "dirt"]);
  });
});
