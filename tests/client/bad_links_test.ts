// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { boxBetween, positionsIn } from "../../src/world/coordinates.ts";
import { hireBuilders, IRON_EACH, ironInAll, SITE, toggle } from "../support/building_site.ts";
import { ignoreRefusal } from "../support/play.ts";
import { badLink } from "../support/proxies.ts";
import { seededRandom } from "../support/random.ts";
import { sleep, TestServer, until } from "../support/server.ts";

const SKY = boxBetween([-10, 6, -10], [9, 12, 9]);
const WATCHED = boxBetween([-10, 0, -10], SKY.max);
const CUTS = 6;

async function simulate(server, seed) {
  const random = seededRandom(seed);
  const world = await server.world();
  await using cleanUp = new AsyncDisposableStack();
  const links = [];
  for (const delayMs of [0, 15, 40, 75]) {
    links.push(cleanUp.use(await badLink(server.port, { delayMs, jitterMs: 60, seed })));
  }
  const builders = await hireBuilders(world, (index) => ({ url: links[index].url }));
  for (const bot of builders) cleanUp.use(bot);

  let [cuts, confirmed] = [0, 0];
  const isOver = () => cuts >= CUTS && confirmed >= 20;
  const repeat = async (act) => {
    const own = seededRandom(random.integer(0, 2 ** 30));
    while (!isOver()) await act(own);
  };
  await Promise.all([
    ...builders.map((bot) =>
      repeat(async (own) => await toggle(bot, own.pick(positionsIn(SITE))) && confirmed++)
    ),
    // Large edits and cuts start downloads of the very chunks that everyone is changing.
    repeat(async (own) => {
      const corner = () => SKY.min.map((low, axis) => own.integer(low, SKY.max[axis]));
      const [from, to] = own() < 0.15 ? [SKY.min, SKY.max.with(1, 7)] : [corner(), corner()];
      await world.edit({ from, to, block: own.pick(["air", "stone", "coal", "dirt"]) });
      await sleep(own.between(0, 40));
    }),
    repeat(async (own) => {
      await sleep(own.between(200, 600));
      own.pick(links).cut();
      cuts++;
    }),
  ]);

  // A line of chat that comes back has flushed whatever was sent before it.
  await Promise.all(
    builders.map((bot) => until(() => bot.say("Done").then(() => true, ignoreRefusal))),
  );
  const cells = positionsIn(WATCHED);
  for (const bot of builders) {
    await until(
      async () =>
        isDeepStrictEqual(
          cells.map((at) => bot.blockAt(at)),
          await world.blocks(WATCHED.min, WATCHED.max),
        ) &&
        isDeepStrictEqual(bot.hotbar, (await world.player(bot.name)).hotbar),
      `${bot.name} to agree, with seed ${seed}`,
    );
  }
  assert.equal(await ironInAll(world, builders), builders.length * IRON_EACH);
}

Deno.test("over bad links, all end with the same blocks, and no item is made or lost", async () => {
  await using server = await TestServer.start();
  await Promise.all([1, 2, 3].map((seed) => simulate(server, seed)));
});
