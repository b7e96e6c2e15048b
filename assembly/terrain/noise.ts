// 2D Perlin noise on a 32×32 grid. Along one line of the lattice, the blend of two gradients is
// linear in z: `base[x] + slope[x] * dz`. Those are computed once per line and shared by every row
// of samples beside it, which leaves three multiplications per sample.
import { CHUNK_SIZE } from "../shared";

const ROW_BYTES: usize = CHUNK_SIZE * 4;
const LATTICE_X = memory.data(<i32>ROW_BYTES, 16);
const FRACTION_X = memory.data(<i32>ROW_BYTES, 16);
/** Each is a row of bases followed by a row of slopes. */
const NEAR_LINE = memory.data(<i32>ROW_BYTES * 2, 16);
const FAR_LINE = memory.data(<i32>ROW_BYTES * 2, 16);

// Gradients point eight ways, halfway between the axes and the diagonals. Their length of √2 makes
// the noise span -1 to 1.
const LONG_SIDE: f32 = 1.306563;
const SHORT_SIDE: f32 = 0.541196;

/** Writes 32 rows by z of 32 samples by x, each from -1 to 1, starting at block (x0, z0). */
export function perlinGrid(out: usize, seed: i32, x0: i32, z0: i32, scale: f64): void {
  // The split into cell and fraction is done in f64, so far noise is as smooth as near noise.
  for (let i = 0; i < CHUNK_SIZE; i++) {
    const x = <f64>(x0 + i) * scale;
    store<i32>(LATTICE_X + (i << 2), <i32>floor(x));
    store<f32>(FRACTION_X + (i << 2), <f32>(x - floor(x)));
  }
  let line = i32.MIN_VALUE;
  for (let row = 0; row < CHUNK_SIZE; row++, out += ROW_BYTES) {
    const z = <f64>(z0 + row) * scale;
    const cell = <i32>floor(z);
    if (cell != line) {
      if (cell == line + 1) memory.copy(NEAR_LINE, FAR_LINE, ROW_BYTES * 2);
      else blendLine(NEAR_LINE, seed, cell);
      blendLine(FAR_LINE, seed, cell + 1);
      line = cell;
    }
    blendRow(out, f32x4.splat(<f32>(z - floor(z))));
  }
}


@inline
function blendRow(out: usize, fromNear: v128): void {
  const fromFar = f32x4.sub(fromNear, f32x4.splat(1));
  const weight = fade(fromNear);
  for (let i: usize = 0; i < ROW_BYTES; i += 16) {
    v128.store(out + i, lerp(along(NEAR_LINE + i, fromNear), along(FAR_LINE + i, fromFar), weight));
  }
}


@inline
function along(line: usize, dz: v128): v128 {
  return f32x4.add(v128.load(line), f32x4.mul(v128.load(line, ROW_BYTES), dz));
}

function blendLine(line: usize, seed: i32, z: i32): void {
  const salt = i32x4.splat((z * 0x68e31da5) ^ seed);
  for (let i: usize = 0; i < ROW_BYTES; i += 16) {
    const cell = v128.load(LATTICE_X + i);
    const left = latticeHash(cell, salt);
    const right = latticeHash(i32x4.add(cell, i32x4.splat(1)), salt);
    const fromLeft = v128.load(FRACTION_X + i);
    const fromRight = f32x4.sub(fromLeft, f32x4.splat(1));
    const weight = fade(fromLeft);
    const base = lerp(
      f32x4.mul(gradientX(left), fromLeft),
      f32x4.mul(gradientX(right), fromRight),
      weight,
    );
    v128.store(line + i, base);
    v128.store(line + i, lerp(gradientZ(left), gradientZ(right), weight), ROW_BYTES);
  }
}


@inline
function latticeHash(x: v128, salt: v128): v128 {
  let hash = v128.xor(i32x4.mul(x, i32x4.splat(0x1b56c4e9)), salt);
  hash = i32x4.mul(v128.xor(hash, i32x4.shr_u(hash, 15)), i32x4.splat(0x2c1b3c6d));
  return i32x4.mul(v128.xor(hash, i32x4.shr_u(hash, 13)), i32x4.splat(0x297a2d39));
}

// The hash's top three bits are the sign of x, the sign of z, and whether x is the long side.
@inline
function gradientX(hash: v128): v128 {
  return withSign(pickSide(hash, LONG_SIDE, SHORT_SIDE), hash);
}


@inline
function gradientZ(hash: v128): v128 {
  return withSign(pickSide(hash, SHORT_SIDE, LONG_SIDE), i32x4.shl(hash, 1));
}


@inline
function pickSide(hash: v128, ifSet: f32, ifClear: f32): v128 {
  const isSet = i32x4.shr_s(i32x4.shl(hash, 2), 31);
  return v128.bitselect(f32x4.splat(ifSet), f32x4.splat(ifClear), isSet);
}


@inline
function withSign(magnitude: v128, topBit: v128): v128 {
  return v128.or(magnitude, v128.and(topBit, i32x4.splat(i32.MIN_VALUE)));
}

/** 6t⁵ - 15t⁴ + 10t³ */
@inline
function fade(t: v128): v128 {
  const inner = f32x4.mul(t, f32x4.sub(f32x4.mul(t, f32x4.splat(6)), f32x4.splat(15)));
  return f32x4.mul(f32x4.mul(f32x4.mul(t, t), t), f32x4.add(inner, f32x4.splat(10)));
}


@inline
function lerp(from: v128, to: v128, weight: v128): v128 {
  return f32x4.add(from, f32x4.mul(f32x4.sub(to, from), weight));
}
