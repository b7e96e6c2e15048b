// What 2D and 3D Perlin noise share. Both work on rows of 32 samples. Between two lines of the
// lattice, the blend of gradients on either line is linear in the distance from it:
// `base + slope * distance`. So bases and slopes are computed once and shared by many rows.
import { CHUNK_SIZE } from "../shared";
import { all, fade, lerp, plus, product, sum } from "./lanes";

export const ROW_BYTES: usize = CHUNK_SIZE * 4;
/** For each sample of a row, its lattice cell and how far into that cell it lies. */
export const ROW_CELLS = memory.data(<i32>ROW_BYTES, 16);
export const ROW_FRACTIONS = memory.data(<i32>ROW_BYTES, 16);

/** The split into cell and fraction is done in f64, so far noise is as smooth as near noise. */
export function placeRow(start: i32, step: i32, scale: f64): void {
  for (let i = 0; i < CHUNK_SIZE; i++) {
    const position = <f64>(start + i * step) * scale;
    store<i32>(ROW_CELLS + (i << 2), <i32>floor(position));
    store<f32>(ROW_FRACTIONS + (i << 2), <f32>(position - floor(position)));
  }
}

/** Blends `bytes` of samples. `near` and `far` each hold that many bases, then as many slopes. */
@inline
export function blendAcross(out: usize, near: usize, far: usize, bytes: usize, at: f32): void {
  const fromNear = all(at);
  const fromFar = plus(fromNear, -1);
  const weight = fade(fromNear);
  for (let i: usize = 0; i < bytes; i += 16) {
    const nearValue = sum(v128.load(near + i), product(v128.load(near + bytes + i), fromNear));
    const farValue = sum(v128.load(far + i), product(v128.load(far + bytes + i), fromFar));
    v128.store(out + i, lerp(nearValue, farValue, weight));
  }
}


@inline
export function latticeHash(cell: v128, salt: v128): v128 {
  let hash = v128.xor(i32x4.mul(cell, i32x4.splat(0x1b56c4e9)), salt);
  hash = i32x4.mul(v128.xor(hash, i32x4.shr_u(hash, 15)), i32x4.splat(0x2c1b3c6d));
  return i32x4.mul(v128.xor(hash, i32x4.shr_u(hash, 13)), i32x4.splat(0x297a2d39));
}

/** Gradients along the row, blended between the lattice points on either side of each sample. */
@inline
export function blendAlong(before: v128, after: v128, fraction: v128): v128 {
  return lerp(product(before, fraction), product(after, plus(fraction, -1)), fade(fraction));
}


@inline
export function withSign(magnitude: v128, topBit: v128): v128 {
  return v128.or(magnitude, v128.and(topBit, i32x4.splat(i32.MIN_VALUE)));
}
