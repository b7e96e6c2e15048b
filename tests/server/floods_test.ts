// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { MAX_MESSAGE_BYTES } from "../../src/protocol/limits.ts";
import { botAt, heard } from "../support/play.ts";
import { RawPlayer } from "../support/raw_player.ts";
import { TestServer, until } from "../support/server.ts";

Deno.test("a client that misbehaves is dropped with a reason", async (test) => {
  await using server = await TestServer.start();
  const world = await server.world();
  const bystander = await botAt(world, "Bystander", [900.5, 1, 0.5]);
  const interruptions = heard(bystander, "disconnect");

  const floods = {
    messages: (raw) => raw.send({ type: "view", view: 32 }),
    bytes: (raw) => raw.send({ type: "view", view: 32, padding: "x".repeat(4000) }),
    pings: (raw) => raw.socket.ping(),
    pongs: (raw) => raw.socket.pong(),
  };
  for (const [kind, send] of Object.entries(floods)) {
    await test.step(`for a flood of ${kind}`, async () => {
      await using raw = await RawPlayer.join(server, world, kind);
      for (let count = 0; count < 2000; count++) send(raw);
      assert.equal((await until(() => raw.farewell)).code, "flooding");
    });
  }

  await test.step("for one huge message", async () => {
    await using raw = await RawPlayer.join(server, world, "Huge");
    raw.socket.send("x".repeat(MAX_MESSAGE_BYTES + 1));
    assert.equal(await raw.closed, 1009);
  });

  await test.step("for not reading", async () => {
    await using raw = await RawPlayer.join(server, world, "Deaf");
    raw.socket.pause();
    const edit = { from: [0, 8, 0], to: [7, 15, 7], block: "stone" };
    for (let round = 0; round < 500 && await world.player("Deaf"); round++) {
      await Promise.all(Array.from({ length: 16 }, () => world.edit(edit)));
    }
    await until(() => /Dropped "Deaf": "not_reading"/.test(server.run.output));
  });

  await test.step("too much chat is only refused", async () => {
    const lines = await Promise.allSettled(
      Array.from({ length: 30 }, (_, index) => bystander.say(`${index}`)),
    );
    assert.equal(lines[0].status, "fulfilled");
    assert.equal(lines.at(-1).reason.code, "too_fast");
  });

  await test.step("the others play on", async () => {
    await bystander.mine([902, 0, 0]);
    assert.deepEqual(interruptions, []);
  });
});
