// The survey's results: a number for each point of a square grid, in rows by z. A point is named
// by its byte offset, which is the same in every field.
import { CHUNK_SIZE } from "../../shared";

/** A chunk is surveyed this far past its sides, to find the trees and cliffs that reach into it. */
export const CHUNK_MARGIN = 6;
const MOST_POINTS = (CHUNK_SIZE + CHUNK_MARGIN * 2) * (CHUNK_SIZE + CHUNK_MARGIN * 2);
const FIELD_BYTES = MOST_POINTS * 4;

export const POINT_X = memory.data(FIELD_BYTES, 16);
export const POINT_Z = memory.data(FIELD_BYTES, 16);

// Noise, as f32 around zero.
export const CONTINENT = memory.data(FIELD_BYTES, 16);
export const RANGES = memory.data(FIELD_BYTES, 16);
export const RIVERS = memory.data(FIELD_BYTES, 16);
export const HILLS = memory.data(FIELD_BYTES, 16);
export const MAIN_RIDGES = memory.data(FIELD_BYTES, 16);
export const SPURS = memory.data(FIELD_BYTES, 16);
export const GULLIES = memory.data(FIELD_BYTES, 16);
export const CRAGS = memory.data(FIELD_BYTES, 16);
export const WARMTH = memory.data(FIELD_BYTES, 16);
export const MOISTURE = memory.data(FIELD_BYTES, 16);
export const GROVES = memory.data(FIELD_BYTES, 16);
export const PATCHES = memory.data(FIELD_BYTES, 16);

// What relief.ts makes of the noise. It also cools WARMTH with height.
/** The y of the top block, as i32. */
export const GROUND = memory.data(FIELD_BYTES, 16);
/** The same before rounding. */
export const ELEVATION = memory.data(FIELD_BYTES, 16);
/** Desert is where this is above zero. */
export const ARIDITY = memory.data(FIELD_BYTES, 16);
/** From 0 in the lowlands to 1 in the heart of a range. */
export const MOUNTAIN = memory.data(FIELD_BYTES, 16);


@inline
export function valueAt(field: usize, point: usize): f32 {
  return load<f32>(field + point);
}


@inline
export function groundAt(point: usize): i32 {
  return load<i32>(GROUND + point);
}
