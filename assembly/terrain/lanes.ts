// Arithmetic on four f32 at once, under names short enough for formulas to stay readable.

@inline
export function all(value: f32): v128 {
  return f32x4.splat(value);
}


@inline
export function sum(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}


@inline
export function product(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}


@inline
export function plus(a: v128, amount: f32): v128 {
  return sum(a, all(amount));
}


@inline
export function times(a: v128, factor: f32): v128 {
  return product(a, all(factor));
}


@inline
export function clamp(a: v128, low: f32, high: f32): v128 {
  return f32x4.pmin(f32x4.pmax(a, all(low)), all(high));
}


@inline
export function lerp(from: v128, to: v128, weight: v128): v128 {
  return sum(from, product(f32x4.sub(to, from), weight));
}

/** Eases from 0, where `a` is `from`, to 1, where it is `to`. */
@inline
export function ramp(a: v128, from: f32, to: f32): v128 {
  const t = clamp(times(plus(a, -from), 1 / (to - from)), 0, 1);
  return product(product(t, t), plus(times(t, -2), 3));
}

/** 6t⁵ - 15t⁴ + 10t³ */
@inline
export function fade(t: v128): v128 {
  const inner = product(t, f32x4.sub(times(t, 6), all(15)));
  return product(product(product(t, t), t), plus(inner, 10));
}
