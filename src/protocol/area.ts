import { CHUNK_SIZE } from "../kernel/constants.ts";
import { type Box, boxAround, chunkOf, type Vec3 } from "../world/coordinates.ts";

/** One for the neighbours that meshing needs, and one for a player ahead of the server. */
const SPARE_CHUNKS = 2;

/** The chunks about which the server keeps a player with that view informed. */
export function areaAround(position: Vec3, view: number): Box {
  return boxAround(chunkOf(position), Math.ceil(view / CHUNK_SIZE) + SPARE_CHUNKS);
}
