// The peer's page. Its terrain comes ready made, and is looked at as ours is.
import AABB from "aabb-3d";
import { Engine } from "noa-engine";

const SIZE = 32;
const LINEAR_FOG = 3;
const HORIZON = [0.73, 0.85, 0.97];

// The engine expects its own fork of aabb-3d, which is not on npm.
AABB.prototype.setPosition = function (position) {
  return this.translate(position.map((value, axis) => value - this.base[axis]));
};

// A dependency asks whether its arrays are Node's. A full polyfill would add to the download.
globalThis.Buffer = { isBuffer: () => false };

const hills = fetch("hills.data").then((response) => response.arrayBuffer());
const { position, look, radius, blocks, places } = await (await fetch("scene.data")).json();
const noa = globalThis.noa = new Engine({
  silent: true,
  silentBabylon: true,
  chunkSize: SIZE,
  chunkAddDistance: [4.5, 2.5],
  chunkRemoveDistance: [6, 4],
  playerStart: position,
  playerShadowComponent: false,
  useAO: true,
  clearColor: HORIZON,
  // Ours has neither when it is rendered in software.
  antiAlias: false,
  preserveDrawingBuffer: false,
});
const { camera, scene } = noa.rendering;
camera.fov = 75 * Math.PI / 180;
noa.camera.heading = Math.atan2(look[0], look[2]);
noa.camera.pitch = -Math.asin(look[1]);
Object.assign(scene, { fogMode: LINEAR_FOG, fogStart: radius * 0.7, fogEnd: radius });
scene.fogColor.set(...HORIZON);

// All solid blocks share an atlas, which makes a chunk one draw.
blocks.forEach(({ name, tiles }, index) => {
  const isWater = name === "water";
  const material = tiles.map((atlasIndex) => {
    const look = isWater
      ? { color: [0.2, 0.45, 0.8, 0.7] }
      : { textureURL: "atlas.png", atlasIndex };
    noa.registry.registerMaterial(`${name} ${atlasIndex}`, look);
    return `${name} ${atlasIndex}`;
  });
  noa.registry.registerBlock(index + 1, { material, solid: !isWater, opaque: !isWater });
});

const stone = blocks.findIndex(({ name }) => name === "stone") + 1;
noa.world.on("worldDataNeeded", async (id, cells, x, y, z) => {
  const place = places[[x / SIZE, y / SIZE, z / SIZE]];
  if (place === undefined) return noa.world.setChunkData(id, cells, null, y < 0 ? stone : 0);
  cells.data.set(new Uint8Array(await hills, place * SIZE ** 3, SIZE ** 3));
  noa.world.setChunkData(id, cells);
});

const middle = position.map((value) => Math.floor(value / SIZE));
const inView = Object.keys(places).map((key) => key.split(",").map(Number))
  .filter((at) => Math.hypot(...at.map((value, axis) => value - middle[axis])) <= radius / SIZE);
noa.on("afterRender", function noteLoading() {
  if (!inView.every((at) => noa.world._storage.getChunkByIndexes(...at)?._timesMeshed)) return;
  noa.off("afterRender", noteLoading);
  performance.mark("view-complete");
});
