// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { TestServer } from "../support/server.ts";

const SIDE = 1000;
/** Well above the platform, which would be a way across. */
const Y = 40;

Deno.test("a path is found by a search that must cover a million cells first", async () => {
  await using server = await TestServer.start();
  const world = await server.world({ generator: "void" });
  const last = SIDE - 1;
  const stone = (from, to) => ({ from, to, block: "stone" });
  await world.edit(
    stone([0, Y, 0], [last, Y, last]),
    // Ridges, since a search leaps across level ground.
    ...Array.from({ length: SIDE / 2 }, (_, index) => ({
      from: [0, Y + 1, index * 2 + 1],
      to: [last, Y + 1, index * 2 + 1],
      block: "stone[shape=slab,turn=0]",
    })),
    // The goal is just off the field, but its causeway starts at the far corner.
    stone([last, Y, SIDE], [last, Y, SIDE + 1]),
    stone([-2, Y, SIDE + 1], [last, Y, SIDE + 1]),
    stone([-2, Y, 0], [-2, Y, SIDE]),
  );

  const [from, to] = [[0, Y + 1, 0], [-2, Y + 1, 0]];
  const { found, path } = await server.ok("POST", `${world.path}/paths`, { from, to });
  assert.deepEqual([found, path[0], path.at(-1)], [true, from, to]);
  assert.ok(path.some(([x, , z]) => x === last && z === SIDE));
});
