import { QUAD_WORDS } from "../shared";

export const QUAD_BYTES: usize = QUAD_WORDS * 4;

/** `extent` is the three sizes less one, 5 bits each, or the number of a part. */
@inline
export function writeQuad(
  out: usize,
  x: i32,
  y: i32,
  z: i32,
  extent: i32,
  state: u32,
  shades: i32,
  face: i32,
  light: u32,
): usize {
  store<u32>(out, x | (z << 10) | (y << 5) | (extent << 15));
  store<u32>(out, state | (shades << 16) | (face << 24), 4);
  store<u32>(out, light, 8);
  return out + QUAD_BYTES;
}
