// 2D gradient noise at any list of points, which lets the points be warped and each octave turned.
// Positions are fixed point and wrap at 32 bits together with the lattice, so the noise has no
// seam and is exactly as fine at the world's edge as at its centre.
import { all, fade, lerp, product, sum } from "../lanes";
import { saltFor, scramble, shareOf } from "./chance";

/** Positions count sixteenths of a block. */
export const POSITION_BITS = 4;
/** A lattice coordinate has 12 bits of cell above these. */
const FRACTION_BITS = 20;
/** Brings the dot product of two pairs of 15-bit fractions to a standard deviation near 0.35. */
const DOT_TO_VALUE: f32 = 2.0 / 0x40000000;

let xs: usize = 0;
let zs: usize = 0;
let listBytes: usize = 0;
let octavesUsed = 0;

/** Starts on `count` points, a multiple of four. Octaves are told apart by their order from here. */
export function usePoints(xList: usize, zList: usize, count: i32): void {
  xs = xList;
  zs = zList;
  listBytes = count << 2;
  octavesUsed = 0;
}

/** Writes the sum of `count` octaves, each 2.3 times as fine as the last and `gain` as strong. */
export function fractal(out: usize, wavelength: f32, count: i32 = 1, gain: f32 = 0.5): void {
  memory.fill(out, 0, listBytes);
  for (let strength: f32 = 1; count > 0; count--, wavelength /= 2.3, strength *= gain) {
    addOctave(out, wavelength, strength, saltFor(octavesUsed++));
  }
}

function addOctave(out: usize, wavelength: f32, strength: f32, salt: u32): void {
  // Any t gives a point on the unit circle, with no need for trigonometry.
  const t = shareOf(salt, 0);
  const frequency = <f32>(1 << (FRACTION_BITS - POSITION_BITS)) / wavelength / (1 + t * t);
  const cosine = i32x4.splat(<i32>(frequency * (1 - t * t)));
  const sine = i32x4.splat(<i32>(frequency * 2 * t));
  const shiftU = i32x4.splat(salt);
  const shiftV = i32x4.splat(scramble(salt));
  const weight = all(strength * DOT_TO_VALUE);
  for (let at: usize = 0, end = listBytes; at < end; at += 16) {
    const x = v128.load(xs + at);
    const z = v128.load(zs + at);
    const u = i32x4.add(i32x4.add(i32x4.mul(x, cosine), i32x4.mul(z, sine)), shiftU);
    const v = i32x4.add(i32x4.sub(i32x4.mul(z, cosine), i32x4.mul(x, sine)), shiftV);
    v128.store(out + at, sum(v128.load(out + at), product(noiseAt(u, v, shiftU), weight)));
  }
}

/** Both axes ride in one lane, 16 bits each, so that one instruction takes a dot product. */
@inline
function noiseAt(u: v128, v: v128, salt: v128): v128 {
  const cell = i16x8.shr_u(topHalves(u, v), FRACTION_BITS - 16);
  const inU = i32x4.shl(u, 32 - FRACTION_BITS);
  const inV = i32x4.shl(v, 32 - FRACTION_BITS);
  const offset = i16x8.shr_u(topHalves(inU, inV), 1);
  const alongU = fade(asFraction(inU));
  return lerp(
    lerp(corner(cell, offset, salt, 0), corner(cell, offset, salt, 1), alongU),
    lerp(corner(cell, offset, salt, 0x10000), corner(cell, offset, salt, 0x10001), alongU),
    fade(asFraction(inV)),
  );
}

/** The top 16 bits of each lane of `low` and of `high`, side by side. */
@inline
function topHalves(low: v128, high: v128): v128 {
  return v128.shuffle<u16>(low, high, 1, 9, 3, 11, 5, 13, 7, 15);
}


@inline
function asFraction(bits: v128): v128 {
  return product(f32x4.convert_i32x4_s(i32x4.shr_u(bits, 8)), all(1.0 / 0x1000000));
}

/** The halves of the hash are the gradient. Setting a fraction's sign bit subtracts one from it. */
@inline
function corner(cell: v128, offset: v128, salt: v128, step: i32): v128 {
  const wrapped = i16x8.shl(i16x8.add(cell, i32x4.splat(step)), FRACTION_BITS - 16);
  const multiplier = i32x4.splat(0x2c1b3c6d);
  let hash = i32x4.mul(v128.xor(wrapped, salt), multiplier);
  hash = i32x4.mul(v128.xor(hash, i32x4.shr_u(hash, 15)), multiplier);
  return f32x4.convert_i32x4_s(i32x4.dot_i16x8_s(hash, v128.or(offset, i32x4.splat(step << 15))));
}
