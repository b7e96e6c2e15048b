// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { AIR, POPPY, STONE, WATER, WORLD_LIMIT } from "../../src/kernel/constants.ts";
import { generateChunk } from "../../src/kernel/generators.ts";
import { searchPath } from "../../src/kernel/paths.ts";
import { isInPocket } from "../../src/kernel/pockets.ts";
import { Walkability } from "../../src/kernel/walkability.ts";
import { findPath } from "../support/find_path.ts";
import { buildWalls, GRID_MAP_NAMES, HAS_GRID_MAPS, readGridMap } from "../support/grid_maps.ts";
import { naiveGround } from "../support/naive_paths.ts";
import { seededRandom } from "../support/random.ts";
import { emptyTerrain, roughTerrain, shaped } from "../support/rough_terrain.ts";
import { generatedVoxels, newVoxels, recipeOf } from "../support/voxels.ts";

const BUDGET = 300_000;

function assertNear(actual, expected, tolerance = 1e-6) {
  assert.ok(Math.abs(actual - expected) < tolerance, `${actual} is not ${expected}`);
}

/** A floor at y = 0, one block wide, from x = 0 to 9. */
function causeway() {
  const terrain = emptyTerrain({ min: [0, 0, 0], max: [9, 9, 0] });
  terrain.build([0, -3, 0], [9, 0, 0], STONE);
  const find = (from, to, avoid) => findPath(terrain.voxels, { from, to, avoid }, BUDGET);
  return { ...terrain, find, across: (avoid) => find([0, 1, 0], [9, 1, 0], avoid) };
}

for (const name of GRID_MAP_NAMES) {
  Deno.test(`costs in ${name} are the published optima`, { ignore: !HAS_GRID_MAPS }, () => {
    const { walls, scenarios } = readGridMap(name);
    const voxels = buildWalls(walls);
    const stride = Math.ceil(scenarios.length / 1000);
    assert.ok(scenarios.length > 900);
    for (const { optimum, ...query } of scenarios.filter((_, index) => index % stride === 0)) {
      // Some optima are given to six figures.
      assertNear(findPath(voxels, query, BUDGET).cost, optimum, 1e-3);
    }
  });
}

function assertMatchesDijkstra(terrain, random, avoid) {
  const naive = naiveGround(terrain, avoid);
  const ground = new Walkability(terrain.voxels, avoid);
  for (let starts = 0; starts < 2; starts++) {
    const start = random.pick(naive.nodes);
    const costs = naive.costsFrom(start);
    for (let goals = 0; goals < 25; goals++) {
      const goal = random.pick(naive.nodes);
      const result = findPath(terrain.voxels, { from: start.cell, to: goal.cell, avoid }, BUDGET);
      const pocket = isInPocket(ground, start.cell, goal.cell, () => undefined);
      let slice = pocket.next();
      while (!slice.done) slice = pocket.next();
      assert.ok(!slice.value || !costs.has(goal), "a goal in a pocket cannot be reached");
      if (!costs.has(goal)) {
        assert.equal(result.code, "unreachable");
        continue;
      }
      assertNear(result.cost, costs.get(goal));
      assertNear(naive.costOf(result.path), result.cost);
      assert.deepEqual([result.path[0], result.path.at(-1)], [start.cell, goal.cell]);
    }
  }
}

Deno.test("costs equal a naive Dijkstra's on random terrain, anywhere in the world", () => {
  const size = 36;
  const far = WORLD_LIMIT - size + 1;
  const corners = [[0, 0, 0], [-20, -5, -45], [far, far, -WORLD_LIMIT], [-far, -far, far - 100]];
  fc.assert(
    fc.property(
      fc.integer(),
      fc.constantFrom(...corners),
      fc.constantFrom(0.1, 0.2, 0.4, 0.8),
      fc.subarray(["water", "plant"]),
      (seed, corner, clutter, avoid) => {
        const random = seededRandom(seed);
        assertMatchesDijkstra(roughTerrain(random, { corner, size, clutter }), random, avoid);
      },
    ),
    { seed: 6, numRuns: 30, endOnFailure: true },
  );
});

Deno.test("a move costs its length, tripled afloat, plus half the height of the real footing", () => {
  const costWith = (state, from, to = from) => {
    const { build, across } = causeway();
    build(from, to, state);
    return across().cost;
  };
  assert.equal(costWith(POPPY, [4, 1, 0]), 9);
  assert.equal(costWith(shaped("slab", 0), [4, 1, 0]), 9.5);
  assert.equal(costWith(shaped("ramp", 1), [4, 1, 0]), 9.8);
  assert.equal(costWith(shaped("stairs", 1), [4, 1, 0]), 10);
  assert.equal(costWith(WATER, [4, 0, 0], [5, 0, 0]), 10);
  assert.equal(costWith(WATER, [4, -1, 0], [5, 0, 0]), 14);
});

Deno.test("a path rises by one with room to jump, and drops by three down a clear column", () => {
  const { build, across, find } = causeway();
  build([4, 1, 0], [4, 1, 0], STONE);
  build([3, 3, 0], [3, 3, 0], STONE);
  assert.equal(across().code, "unreachable");
  build([3, 3, 0], [3, 3, 0], AIR);
  assert.ok(across().found);

  build([0, 1, 0], [0, 3, 0], STONE);
  assert.equal(find([0, 4, 0], [1, 1, 0]).cost, 2.5);
  build([1, 5, 0], [1, 5, 0], STONE);
  assert.equal(find([0, 4, 0], [1, 1, 0]).code, "unreachable");
  build([9, 1, 0], [9, 4, 0], STONE);
  assert.equal(find([9, 5, 0], [8, 1, 0]).code, "unreachable");
});

Deno.test("a mask makes obstacles of water and plants", () => {
  for (const [state, name, other] of [[WATER, "water", "plant"], [POPPY, "plant", "water"]]) {
    const { build, across } = causeway();
    build([4, 1, 0], [4, 1, 0], state);
    assert.equal(across([name]).code, "unreachable");
    assert.equal(across([other]).cost, 9);
  }
});

Deno.test("an end that is not walkable is named, with what is wrong with it", () => {
  const { build, find } = causeway();
  build([2, 2, 0], [2, 2, 0], STONE);
  build([4, 1, 0], [4, 2, 0], WATER);
  const good = [0, 1, 0];
  assert.match(find([0, 0, 0], good).reason, /start is inside a wall/);
  assert.match(find(good, [0, 5, 0]).reason, /goal is in mid-air/);
  assert.equal(find(good, [2, 1, 0]).code, "goal_cramped");
  assert.equal(find(good, [4, 1, 0]).code, "goal_under_water");
  assert.equal(find(good, [4, 2, 0], ["water"]).code, "goal_avoided");
  assert.equal(find(good, [500, 1, 0]).code, "goal_unloaded");
  assert.deepEqual(find(good, good), { found: true, cost: 0, path: [good] });
});

Deno.test("a search tells running out of budget from running out of loaded terrain", () => {
  const voxels = generatedVoxels(recipeOf("flat"), { min: [-3, 0, -3], max: [2, 0, 2] });
  voxels.fill({ min: [5, 1, 5], max: [5, 5, 5] }, STONE);
  const query = { from: [0, 1, 0], to: [5, 6, 5] };
  assert.equal(findPath(voxels, query, 100).code, "over_budget");
  assert.equal(findPath(voxels, query, BUDGET).code, "unloaded");
});

Deno.test("a search that is given chunks as it asks finds the same cost as with them all", () => {
  for (const recipe of [recipeOf("classic", 3), recipeOf("flat")]) {
    const whole = generatedVoxels(recipe, { min: [-6, -1, -6], max: [5, 1, 5] });
    const surface = (x, z) => {
      let y = 60;
      while (whole.blockAt([x, y - 1, z]) === AIR) y--;
      return [x, whole.blockAt([x, y - 1, z]) === WATER ? y - 1 : y, z];
    };
    const query = { from: surface(-80, -70), to: surface(75, 40) };
    const voxels = generatedVoxels(recipe, { min: [-3, 0, -3], max: [-3, 1, -3] });
    for (const y of [0, 1]) generateChunk(voxels, recipe, [2, y, 1]);
    const search = searchPath(voxels, query, { budget: BUDGET, asksForChunks: true });
    let slice = search.next();
    for (; !slice.done; slice = search.next()) {
      if (slice.value) generateChunk(voxels, recipe, slice.value);
    }
    assertNear(slice.value.cost, findPath(whole, query, BUDGET).cost);
  }
});

Deno.test("a search that another has displaced says so", () => {
  const voxels = generatedVoxels(recipeOf("flat"), { min: [0, 0, 0], max: [2, 0, 0] });
  voxels.dropChunk([1, 0, 0]);
  const query = { from: [1, 1, 1], to: [70, 1, 1] };
  const search = searchPath(voxels, query, { budget: BUDGET, asksForChunks: true });
  assert.equal(search.next().done, false);
  findPath(voxels, query, BUDGET);
  assert.throws(() => search.next(), /Another search/);
});

Deno.test("memory is taken by the first search, and by no later one", () => {
  const { voxels, across } = causeway();
  const bytes = () => voxels.exports.memory.buffer.byteLength;
  const before = bytes();
  across();
  const after = bytes();
  assert.ok(after - newVoxels().exports.memory.buffer.byteLength > BUDGET * 32 && after > before);
  for (let count = 0; count < 10; count++) across();
  assert.equal(bytes(), after);
});
