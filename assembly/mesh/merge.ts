// Greedy merging: grow each face along one axis, then widen the strip along the other, clearing
// the faces that it takes.
import { CHUNK_SIZE } from "../shared";
import { cellOffset } from "../core/columns";
import { evenLight, isEvenlyLit } from "../light/field";
import { BUSY_COLUMNS, FACES, JOINS_X, JOINS_Y, JOINS_Z, lightOf, shadesOf } from "./faces";
import { STEP_X, STEP_Z } from "./occupancy";
import { writeQuad } from "./quad";
import { shadesAt } from "./shade";

/** Appends the quads for the faces just found, and returns the end of the output. */
@inline
export function mergeFaces(out: usize, cells: usize, face: i32): usize {
  for (let z = 0; z < CHUNK_SIZE; z++) {
    for (let busy = load<u32>(BUSY_COLUMNS + (z << 2)); busy; busy &= busy - 1) {
      const x = <i32>ctz(busy);
      out =
        face >> 1 == 1 ? mergeLevel(out, cells, face, x, z) : mergeUpright(out, cells, face, x, z);
    }
  }
  return out;
}

/** Side faces: a column's bits run along the face, so a whole strip is tested at once. */
@inline
function mergeUpright(out: usize, cells: usize, face: i32, x: i32, z: i32): usize {
  const at = <usize>(z * STEP_Z + x * STEP_X);
  const facesX = face >> 1 == 0;
  const step = facesX ? STEP_Z : STEP_X;
  const joins = facesX ? JOINS_Z : JOINS_X;
  let faces = load<u32>(FACES + at);
  const continues = (faces & load<u32>(JOINS_Y + at)) >> 1;
  while (faces) {
    const y = <i32>ctz(faces);
    const taller = <i32>ctz(~(continues >> y));
    const strip = ((2 << taller) - 1) << y;
    faces ^= strip;
    let wider = 0;
    for (let next = at + step; (joinable(joins, next) & strip) == strip; next += step, wider++) {
      take(next, strip);
    }
    out = writeFace(out, cells, face, at, x, y, z, (taller << 5) | (facesX ? wider << 10 : wider));
  }
  return out;
}

/** Tops and bottoms: each bit of a column is a different layer. */
@inline
function mergeLevel(out: usize, cells: usize, face: i32, x: i32, z: i32): usize {
  const at = <usize>(z * STEP_Z + x * STEP_X);
  for (let faces = load<u32>(FACES + at); faces; faces &= faces - 1) {
    const layer = faces & -faces;
    let wider = 0;
    for (let next = at + STEP_X; joinable(JOINS_X, next) & layer; next += STEP_X, wider++) {
      take(next, layer);
    }
    let deeper = 0;
    for (let row = at + STEP_Z; rowJoins(row, wider, layer); row += STEP_Z, deeper++) {
      for (let i = 0; i <= wider; i++) take(row + i * STEP_X, layer);
    }
    out = writeFace(out, cells, face, at, x, ctz(faces), z, wider | (deeper << 10));
  }
  return out;
}


@inline
function joinable(joins: usize, at: usize): u32 {
  return load<u32>(FACES + at) & load<u32>(joins + at);
}


@inline
function rowJoins(row: usize, wider: i32, layer: u32): bool {
  for (let i = 0; i <= wider; i++) layer &= joinable(JOINS_Z, row + i * STEP_X);
  return layer != 0;
}


@inline
function take(at: usize, faces: u32): void {
  store<u32>(FACES + at, load<u32>(FACES + at) ^ faces);
}


@inline
function writeFace(
  out: usize,
  cells: usize,
  face: i32,
  at: usize,
  x: i32,
  y: i32,
  z: i32,
  extent: i32,
): usize {
  const state = load<u16>(cells + cellOffset(x, 0, z) + (y << 1));
  const light = isEvenlyLit ? evenLight : load<u32>(lightOf(x, y, z));
  return writeQuad(out, x, y, z, extent, state, shadesAt(shadesOf(at), y), face, light);
}
