import { CHUNK_SIZE } from "../../kernel/constants.ts";
import { shadeRange, type TerrainRecipe } from "../../kernel/generators.ts";
import { OPEN_SKY, openSkyline, raiseSkyline, type Skyline } from "../../kernel/light.ts";
import type { Voxels } from "../../kernel/voxels.ts";
import type { ShadeAnswer, ShadeQuestion } from "../../protocol/shade.ts";
import type { Vec3 } from "../../world/coordinates.ts";
import type { OpenWorld } from "../world/open_world.ts";
import { timeSlicer } from "../pacing.ts";
import { savedBatches } from "./chunk_download.ts";

/** From the top down, the chunk y's of a stack that can hold anything: edited ones, and ground. */
function* layersToSearch(
  recipe: TerrainRecipe,
  edited: number[],
  above: number,
): Generator<number> {
  const { top, bottom, hasGround } = shadeRange(recipe);
  const descending = edited.toSorted((a, b) => b - a);
  yield* descending.filter((y) => y > top);
  // Ground goes on for ever, but closes every column long before that.
  for (let y = top; y > above && (hasGround || y >= bottom); y--) yield y;
  if (!hasGround) yield* descending.filter((y) => y < bottom);
}

/** Which columns of each stack have a block that casts shade somewhere above a layer of chunks. */
export async function findShade(
  { record, chunks }: OpenWorld,
  scratch: Voxels,
  { above, stacks }: ShadeQuestion,
): Promise<ShadeAnswer> {
  const edited = await chunks.listEdited(stacks, above);
  const searches = stacks.map(([x, z], index) => ({
    x,
    z,
    layers: layersToSearch(record.info, edited[index], above),
    skyline: undefined as Skyline | undefined,
  }));

  const pause = timeSlicer();
  for (let open = searches; open.length > 0;) {
    const round = open.flatMap((search) => {
      const { value: y, done } = search.layers.next();
      return done ? [] : [{ search, at: [search.x, y, search.z] as Vec3 }];
    });
    const waiting = round.values();
    open = [];
    for await (const batch of savedBatches(chunks, round.map(({ at }) => at))) {
      for (const { at, bytes } of batch) {
        const { search } = waiting.next().value!;
        scratch.decodeChunk(at, bytes);
        if (!raiseSkyline(scratch, search.skyline ??= openSkyline(), [at])) open.push(search);
        scratch.dropChunk(at);
      }
      await pause();
    }
  }
  return { shade: searches.map(({ skyline }) => rowsOf(skyline)) };
}

function rowsOf(skyline: Skyline | undefined): number[] | null {
  const rows = Array<number>(CHUNK_SIZE).fill(0);
  skyline?.forEach((height, column) => {
    if (height !== OPEN_SKY) rows[Math.floor(column / CHUNK_SIZE)] |= 1 << column % CHUNK_SIZE;
  });
  return rows.some(Boolean) ? rows : null;
}
