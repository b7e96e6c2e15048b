// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { AIR, STONE } from "../../src/kernel/constants.ts";
import { blockName, parseBlockName } from "../../src/world/block_names.ts";
import { blockOf } from "../../src/world/blocks.ts";
import { orientedState } from "../../src/world/orientation.ts";
import {
  buffersOf,
  countCells,
  forEachCell,
  oriented,
  StructureBuilder,
} from "../../src/world/structure.ts";

const QUARTER = { turns: 1, mirror: false };
const MIRROR = { turns: 0, mirror: true };
const STATES = Array.from({ length: 2 ** 16 }, (_, state) => state).filter(blockOf);

function cellsOf(structure) {
  const cells = new Map();
  forEachCell(structure, (x, y, z, state) => cells.set(`${x},${y},${z}`, state));
  return cells;
}

Deno.test("shapes and wall torches face the right way once oriented", () => {
  const after = (name, how) => blockName(orientedState(parseBlockName(name), how));
  assert.equal(after("stone[shape=stairs,turn=0]", QUARTER), "stone[shape=stairs,turn=1]");
  assert.equal(after("stone[shape=stairs,turn=0]", MIRROR), "stone[shape=stairs,turn=0]");
  assert.equal(after("stone[shape=ramp,turn=1]", MIRROR), "stone[shape=ramp,turn=3]");
  assert.equal(after("stone[shape=slab,turn=1]", QUARTER), "stone[shape=slab,turn=1]");
  assert.equal(after("torch[turn=4]", QUARTER), "torch[turn=1]");
  assert.equal(after("torch", QUARTER), "torch");
  assert.equal(
    after("stone[shape=split,turn=5,other=dirt]", QUARTER),
    "dirt[shape=split,turn=4,other=stone]",
  );
});

Deno.test("every block comes back after four turns or two mirrorings", () => {
  for (const state of STATES) {
    const after = (...steps) => steps.reduce(orientedState, state);
    assert.ok(blockOf(after(QUARTER)) && blockOf(after(MIRROR)));
    assert.equal(after(QUARTER, QUARTER, QUARTER, QUARTER), state);
    assert.equal(after(MIRROR, MIRROR), state);
    assert.equal(after(MIRROR, QUARTER), after({ turns: 1, mirror: true }));
  }
});

Deno.test("a structure's cells turn with their box", () => {
  const coordinate = fc.integer({ min: -20, max: 20 });
  const cell = fc.tuple(coordinate, coordinate, coordinate, fc.nat(STATES.length - 1));
  fc.assert(
    fc.property(fc.array(cell, { minLength: 1 }), (cells) => {
      const builder = new StructureBuilder();
      for (const [x, y, z, index] of cells) builder.set(x, y, z, STATES[index]);
      const structure = builder.finish();
      const [width, height, depth] = structure.size;
      const expected = new Map();
      const how = { turns: 1, mirror: true };
      forEachCell(
        structure,
        (x, y, z, state) =>
          expected.set(`${depth - 1 - z},${y},${width - 1 - x}`, orientedState(state, how)),
      );
      assert.equal(expected.size, new Set(cells.map((cell) => String(cell.slice(0, 3)))).size);
      assert.deepEqual(oriented(structure, how).size, [depth, height, width]);
      assert.deepEqual(cellsOf(oriented(structure, how)), expected);
    }),
    { seed: 1 },
  );
});

Deno.test("a sparse structure is small, and crosses threads", () => {
  const builder = new StructureBuilder();
  builder.set(-1e8, 5, -3, STONE);
  builder.set(1e8, 6, 1e8, AIR);
  const made = builder.finish();
  const structure = structuredClone(made, { transfer: buffersOf(made) });
  assert.ok(structure.cells.byteLength <= 2048);
  assert.deepEqual([...cellsOf(structure)], [["0,0,0", STONE], ["200000000,1,100000003", AIR]]);
  assert.equal(countCells(structure), 2);
});
