// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { readStructure } from "../../src/formats/read.ts";
import { cellsOf, vox, voxChunk } from "../support/files.ts";

const read = async (chunks, version) => cellsOf(await readStructure(vox.file(chunks, version)));
const paint = (colour) => `paint[color=${colour}]`;
/** In the default palette. */
const [WHITE, RED, GREEN, BLUE, GREY] = [1, 216, 226, 236, 255];
const [white, red, green, blue] = ["ffffff", "ee0000", "00ee00", "0000ee"].map(paint);

/** A white corner, with red along x, green along y and blue along z. */
const AXES = vox.model([2, 2, 2], [
  [0, 0, 0, WHITE],
  [1, 0, 0, RED],
  [0, 1, 0, GREEN],
  [0, 0, 1, BLUE],
]);
const dot = (colour) => vox.model([1, 1, 1], [[0, 0, 0, colour]]);

/** Each object is `[model, the options of its transform]`. */
function scene(...objects) {
  return [
    vox.transform(0, 1, { layer: -1 }),
    vox.group(1, objects.map((_, index) => 2 + index * 2)),
    ...objects.flatMap(([model, options], index) => [
      vox.transform(2 + index * 2, 3 + index * 2, options),
      vox.shape(3 + index * 2, model),
    ]),
  ];
}
const at = (_t, more) => ({ frames: [{ _t, ...more }] });

Deno.test("a .vox point lies along (x, z, -y), in both versions, past unknown chunks", async () => {
  for (const version of [150, 200]) {
    assert.deepEqual(await read([voxChunk("WHAT", 1, 2), AXES], version), {
      "0,0,1": white,
      "1,0,1": red,
      "0,0,0": green,
      "0,1,1": blue,
    });
  }
});

Deno.test("colours come from the file's palette, or else from the default one", async () => {
  const model = vox.model([40, 40, 40], [[7, 9, 3, 2], [8, 9, 3, GREY]]);
  assert.deepEqual(await read([model]), { "0,0,0": paint("ffffcc"), "1,0,0": paint("111111") });
  const rgba = new Uint8Array(1024);
  rgba.set([255, 136, 0, 255], 4);
  const order = voxChunk("IMAP", Uint8Array.from({ length: 256 }, (_, place) => 255 - place));
  assert.deepEqual(await read([model, voxChunk("RGBA", rgba), order]), {
    "0,0,0": paint("ff8800"),
    "1,0,0": paint("000000"),
  });
});

Deno.test("an object turns about its middle, and a group carries what it holds", async () => {
  // 17 is a quarter turn about z, taking x to y.
  const turned = { "1,0,1": white, "1,0,0": red, "0,0,1": green, "1,1,1": blue };
  const alone = scene([0, at("0 0 0", { _r: "17" })]);
  assert.deepEqual(await read([AXES, ...alone], 200), turned);

  const grouped = await read([
    AXES,
    dot(RED),
    vox.transform(0, 1),
    vox.group(1, [2, 6]),
    vox.transform(2, 3, at("10 0 0", { _r: "17" })),
    vox.group(3, [4]),
    vox.transform(4, 5, at("5 0 1")),
    vox.shape(5, 0),
    vox.transform(6, 7),
    vox.shape(7, 1),
  ], 200);
  assert.deepEqual(grouped, {
    "0,0,5": red,
    "10,0,1": white,
    "10,0,0": red,
    "9,0,1": green,
    "10,1,1": blue,
  });
});

Deno.test("hidden objects, groups and layers are left out", async () => {
  const objects = scene(
    [0, at("0 0 0")],
    [1, { ...at("1 0 0"), _hidden: "1" }],
    [1, { ...at("2 0 0"), layer: 3 }],
    [0, { ...at("3 0 0"), layer: 4, _hidden: "0" }],
  );
  const layers = [voxChunk("LAYR", 3, { _hidden: "1" }, -1), voxChunk("LAYR", 4, {}, -1)];
  const chunks = [dot(RED), dot(BLUE), ...objects, ...layers];
  assert.deepEqual(await read(chunks), { "0,0,0": red, "3,0,0": red });
  await assert.rejects(read([...chunks, vox.transform(0, 1, { _hidden: "1" })]), /no visible/);
});

Deno.test("an animation gives its first frame", async () => {
  const models = [dot(RED), dot(BLUE)];
  assert.deepEqual(await read([voxChunk("PACK", 2), ...models]), { "0,0,0": red });
  const frames = [{ _f: "9", _t: "7 0 0" }, { _f: "0", _t: "2 0 0" }];
  const changing = voxChunk("nSHP", 5, {}, 2, 0, { _f: "4" }, 1, { _f: "0" });
  assert.deepEqual(await read([...models, ...scene([0], [0, { frames }]), changing], 200), {
    "0,0,0": red,
    "2,0,0": blue,
  });
});

Deno.test("a sparse scene takes the memory of its voxels, not of its box", async () => {
  const far = scene([0, at("-9000000 0 0")], [0, at("9000000 9000000 9000000")]);
  const { structure } = await readStructure(vox.file([dot(RED), ...far]));
  assert.deepEqual(structure.size, [18_000_001, 9_000_001, 9_000_001]);
  assert.ok(structure.cells.byteLength <= 2048);
});

Deno.test("a scene that loops, multiplies or lacks a part is refused", async () => {
  const doubling = (levels) =>
    Array.from({ length: levels }, (_, id) => vox.group(id, [id + 1, id + 1]));
  const large = vox.model([9, 9, 9], Array(2000).fill([0, 0, 0, RED]));
  for (
    const [chunks, message] of [
      [[dot(RED), vox.transform(0, 1), vox.group(1, [0])], /holds itself/],
      [[dot(RED), ...doubling(60), vox.shape(60, 0)], /262,144 objects/],
      [[large, ...doubling(14), vox.shape(14, 0)], /16,777,216 blocks/],
      [[dot(RED), vox.transform(0, 5)], /node 5/],
      [[dot(RED), ...scene([4])], /model 4/],
      [[dot(RED), ...scene([0, at("1 x 2")])], /position/],
      [[dot(RED), ...scene([0, at("2000000000 0 0")])], /500,000,000 blocks between/],
      [[dot(RED), ...scene([0, at("0 0 0", { _r: "0" })])], /rotation/],
    ]
  ) await assert.rejects(read(chunks), message);
});
