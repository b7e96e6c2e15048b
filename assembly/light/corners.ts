// Smooth light: each corner of a face takes the brightest of the four cells that meet there.
import { EVERY_CORNER, FIELD, FIELD_X, FIELD_Y, FIELD_Z } from "./field";


@inline
function fieldStep(axis: i32): i32 {
  return axis == 0 ? FIELD_X : axis == 1 ? FIELD_Y : FIELD_Z;
}


@inline
function corners(a: usize, b: usize, c: usize, d: usize): u32 {
  return (
    (<u32>load<u8>(a)) |
    ((<u32>load<u8>(b)) << 8) |
    ((<u32>load<u8>(c)) << 16) |
    ((<u32>load<u8>(d)) << 24)
  );
}

/** The sky halves of four corners in one 32-bit lane, and their lamp halves in the next. */
@inline
function channels(word: u32): v128 {
  return v128.and(i32x4.splat(word), i32x4(0x0f0f0f0f, 0xf0f0f0f0, 0, 0));
}

/** A light word with the cell's own light at every corner. */
@inline
export function cellLight(x: i32, y: i32, z: i32): u32 {
  return <u32>load<u8>(FIELD + x * FIELD_X + y + z * FIELD_Z) * EVERY_CORNER;
}


@inline
export function faceLight(x: i32, y: i32, z: i32, face: i32): u32 {
  const outward = face & 1 ? fieldStep(face >> 1) : -fieldStep(face >> 1);
  const front = FIELD + x * FIELD_X + y + z * FIELD_Z + outward;
  const u = fieldStep(((face >> 1) + 1) % 3);
  const v = fieldStep(((face >> 1) + 2) % 3);
  const sides = i8x16.max_u(
    channels(corners(front - u, front + u, front - u, front + u)),
    channels(corners(front - v, front - v, front + v, front + v)),
  );
  // Between two dark sides, the diagonal cell is behind a wall.
  const diagonal = channels(corners(front - u - v, front + u - v, front - u + v, front + u + v));
  const seen = v128.andnot(diagonal, i8x16.eq(sides, i8x16.splat(0)));
  const light = i8x16.max_u(
    i8x16.max_u(sides, seen),
    channels(<u32>load<u8>(front) * EVERY_CORNER),
  );
  return i32x4.extract_lane(light, 0) | i32x4.extract_lane(light, 1);
}
