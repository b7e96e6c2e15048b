// Where generators write what is seen from afar: 32 rows by z of 32 samples by x.
import { CHUNK_COLUMNS } from "../core/columns";

/** Heights as i32; then top states, side states and depths of water, each as u16. */
export const SURFACE = memory.data(CHUNK_COLUMNS * 10, 16);


@inline
export function putSample(index: i32, height: i32, top: u32, side: u32, depth: i32): void {
  store<i32>(SURFACE + (index << 2), height);
  store<u16>(SURFACE + (index << 1), top, CHUNK_COLUMNS * 4);
  store<u16>(SURFACE + (index << 1), side, CHUNK_COLUMNS * 6);
  store<u16>(SURFACE + (index << 1), min(depth, 0xffff), CHUNK_COLUMNS * 8);
}
