// Heights within a chunk as 16-bit lanes, for filling a column eight cells at a time.
import { CHUNK_SIZE } from "../shared";

/** Held to just outside the chunk, so that it fits a 16-bit lane. */
@inline
export function layerVector(y: i32): v128 {
  return i16x8.splat(<i16>max(-1, min(CHUNK_SIZE, y)));
}


@inline
export function eightLayers(y: i16): v128 {
  return i16x8(y, y + 1, y + 2, y + 3, y + 4, y + 5, y + 6, y + 7);
}
