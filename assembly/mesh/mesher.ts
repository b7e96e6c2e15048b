import { AIR, CHUNK_CELLS, MESH_GROUPS, UNKNOWN } from "../shared";
import { CHUNK_BYTES, CHUNK_COLUMNS, fillCells } from "../core/columns";
import { isUniform } from "../core/slots";
import { chunkAt } from "../core/store";
import { findFaces } from "./faces";
import { QUAD_BYTES, mergeFaces } from "./merge";
import { gatherOccupancy } from "./occupancy";

/** At most one face shows on each boundary between two cells. */
const MOST_QUADS = 3 * 33 * CHUNK_COLUMNS;
export const MESH_QUADS = memory.data(MOST_QUADS * <i32>QUAD_BYTES, 16);
/** For each group, the number of quads up to its end. */
export const MESH_GROUP_ENDS = memory.data(MESH_GROUPS * 4, 16);
const EXPANDED_CELLS = memory.data(<i32>CHUNK_BYTES, 16);

/** Meshes a chunk against its 26 neighbours, and returns the number of quads. */
export function meshChunk(x: i32, y: i32, z: i32): i32 {
  let cells = chunkAt(x, y, z);
  if (cells == AIR || cells == UNKNOWN) return 0;
  if (isUniform(cells)) {
    fillCells(EXPANDED_CELLS, CHUNK_CELLS, <u32>cells);
    cells = EXPANDED_CELLS;
  }
  const hasWater = gatherOccupancy(cells, x, y, z);

  // Spelled out, so that each direction is compiled with its steps as constants.
  let out = MESH_QUADS;
  out = meshSolid(out, cells, 0);
  out = meshSolid(out, cells, 1);
  out = meshSolid(out, cells, 2);
  out = meshSolid(out, cells, 3);
  out = meshSolid(out, cells, 4);
  out = meshSolid(out, cells, 5);
  for (let face = 0; hasWater && face < 6; face++) {
    findFaces(face, true);
    out = mergeFaces(out, cells, face);
  }
  return endGroup(MESH_GROUPS - 1, out);
}


@inline
function meshSolid(out: usize, cells: usize, face: i32): usize {
  findFaces(face, false);
  out = mergeFaces(out, cells, face);
  endGroup(face, out);
  return out;
}

function endGroup(group: i32, out: usize): i32 {
  const quads = <i32>((out - MESH_QUADS) / QUAD_BYTES);
  store<i32>(MESH_GROUP_ENDS + (group << 2), quads);
  return quads;
}
