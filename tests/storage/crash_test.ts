// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { positionsIn } from "../../src/world/coordinates.ts";
import { hireBuilders, IRON_EACH, ironInAll, SITE, toggle } from "../support/building_site.ts";
import { seededRandom } from "../support/random.ts";
import { sleep, TestServer, until } from "../support/server.ts";

const SIGNALS = [...Array(6).fill("SIGKILL"), "SIGTERM"];
const BEAM = ["stone", "coal", "dirt", "grass"];

Deno.test("killing the server under load loses and tears nothing", async () => {
  await using server = await TestServer.start();
  const world = await server.world();
  const builders = await hireBuilders(world);
  const random = seededRandom(1);
  const cells = positionsIn(SITE);
  /** Absent for a cell whose last edit was never answered, and so may have gone either way. */
  const promised = new Map();
  let beams = 0;

  for (const signal of SIGNALS) {
    let [isLoading, confirmed] = [true, 0];
    const building = builders.map(async (bot, index) => {
      const own = cells.filter((_, cell) => cell % builders.length === index);
      while (isLoading) {
        const at = random.pick(own);
        promised.set(at, await toggle(bot, at));
        if (promised.get(at)) confirmed++;
      }
    });
    const firstBeam = beams;
    const beaming = (async () => {
      // One edit across 64 chunks, over and over.
      while (true) {
        await world.edit({
          from: [100, 9, 0],
          to: [2147, 9, 0],
          block: BEAM[(beams + 1) % BEAM.length],
        });
        beams++;
      }
    })().catch((error) =>
      assert.ok(error instanceof TypeError || /: 503 /.test(error.message), error)
    );
    await until(() => confirmed >= 8 && beams > firstBeam);
    await sleep(random.between(0, 50));
    isLoading = false;
    await server.stop(signal);
    await beaming;
    await server.start();
    await Promise.all(building);

    const beam = [...new Set(await world.blocks([100, 9, 0], [2147, 9, 0]))];
    assert.equal(beam.length, 1, "The edit was torn");
    assert.ok([beams, beams + 1].some((count) => BEAM[count % BEAM.length] === beam[0]));
    const blocks = await world.blocks(SITE.min, SITE.max);
    assert.deepEqual(blocks, cells.map((at, index) => promised.get(at) ?? blocks[index]));
    assert.equal(await ironInAll(world, builders), builders.length * IRON_EACH);
  }
});
