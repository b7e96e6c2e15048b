// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { TestNode } from "../support/nodes.ts";
import { hasPostgres, TestPostgres } from "../support/postgres.ts";
import { freePort } from "../support/programs.ts";
import { badLink } from "../support/proxies.ts";
import { heard } from "../support/play.ts";
import { until } from "../support/server.ts";

Deno.test("other nodes reach a node at the address that it advertises", {
  ignore: !hasPostgres,
}, async () => {
  await using postgres = await TestPostgres.start();
  const database = await postgres.database();
  const port = await freePort();
  using link = await badLink(port);
  await using holder = new TestNode(database, "--advertise", new URL(link.url).host);
  holder.port = port;
  await using other = new TestNode(database);
  await Promise.all([holder.start(), other.start()]);
  const world = await holder.world();
  await using near = await world.bot("Near");
  await using far = await other.worldNamed(world.name).bot("Far");

  // Only the player who is passed on depends on the link.
  const [nearLosses, farLosses] = [near, far].map((bot) => heard(bot, "disconnect"));
  link.cut();
  await until(() => farLosses.length);
  assert.deepEqual(nearLosses, []);
});
