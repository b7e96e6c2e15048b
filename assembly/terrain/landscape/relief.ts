// The height of the ground, from the survey's noise, four points at a time.
import { all, clamp, lerp, plus, product, ramp, sum, times } from "../lanes";
import {
  ARIDITY,
  CONTINENT,
  CRAGS,
  ELEVATION,
  GROUND,
  GROVES,
  GULLIES,
  HILLS,
  MAIN_RIDGES,
  MOISTURE,
  MOUNTAIN,
  PATCHES,
  RANGES,
  RIVERS,
  SPURS,
  WARMTH,
} from "./fields";
import { HIGHEST_GROUND, LOWEST_GROUND } from "./levels";

const RIVER_BED: f32 = -4;
/** The height from one band of cliffs to the next. */
const CLIFF_SPACING: f32 = 34;
/** Above the lowlands, warmth falls by one over this many blocks. */
const COOLING_HEIGHT: f32 = 145;

export function shapeRelief(count: i32): void {
  for (let at: usize = 0; at < <usize>(count << 2); at += 16) {
    // Both are zero at the water's edge and grow away from it.
    const land = plus(sum(read(CONTINENT, at), times(read(GULLIES, at), 0.025)), 0.22);
    const fromRiver = f32x4.abs(sum(read(RIVERS, at), times(read(GULLIES, at), 0.012)));

    const inland = product(ramp(land, 0.02, 0.26), ramp(fromRiver, 0.01, 0.15));
    const mountain = product(
      ramp(read(RANGES, at), -0.2, 0.3),
      product(ramp(land, -0.08, 0.32), ramp(fromRiver, -0.02, 0.26)),
    );
    // Mountains catch the rain, so deserts stop at their feet.
    const rain = sum(times(read(MOISTURE, at), 0.5), times(mountain, 0.7));
    const aridity = plus(f32x4.sub(read(WARMTH, at), rain), -0.38);

    const lowland = sum(shelf(land), product(inland, sum(hills(at), desert(at, aridity))));
    const uncut = sum(lowland, withCliffs(at, product(mountain, peaks(at))));
    const height = clamp(withRiver(uncut, fromRiver), <f32>LOWEST_GROUND, <f32>HIGHEST_GROUND);

    const cooling = clamp(times(plus(height, -32), -1 / COOLING_HEIGHT), -2, 0);
    v128.store(ELEVATION + at, height);
    v128.store(GROUND + at, i32x4.trunc_sat_f32x4_s(f32x4.floor(height)));
    v128.store(MOUNTAIN + at, mountain);
    v128.store(ARIDITY + at, sum(aridity, cooling));
    v128.store(WARMTH + at, sum(clamp(read(WARMTH, at), -1, 0.06), cooling));
  }
}


@inline
function read(field: usize, at: usize): v128 {
  return v128.load(field + at);
}

/** Gentle through the shore, for beaches and shallows, then steep down to the sea bed. */
@inline
function shelf(land: v128): v128 {
  return sum(times(clamp(land, -1, 0.5), 26), times(clamp(plus(land, 0.07), -0.4, 0), 45));
}

/** Plains far from the ranges, foothills near them. */
@inline
function hills(at: usize): v128 {
  const size = plus(times(ramp(read(RANGES, at), -0.5, 0.05), 17), 7);
  return sum(product(plus(read(HILLS, at), 0.3), size), times(read(PATCHES, at), 1.8));
}

/** Dunes, and mesas where the tops of hills become two tiers of sheer rock. */
@inline
function desert(at: usize, aridity: v128): v128 {
  const outline = sum(read(HILLS, at), times(read(CRAGS, at), 0.05));
  const tiers = sum(times(ramp(outline, 0.26, 0.285), 15), times(ramp(outline, 0.48, 0.5), 11));
  return product(sum(tiers, times(ridge(GULLIES, at), 4)), ramp(aridity, 0.04, 0.2));
}

/** 1 along the line where the noise is zero, falling away in a hollow curve. */
@inline
function ridge(field: usize, at: usize): v128 {
  const nearness = clamp(plus(times(f32x4.abs(read(field, at)), -1.05), 1), 0, 1);
  return product(nearness, nearness);
}

/** Finer ridges grow on coarser ones, which leaves the valleys between them smooth. */
@inline
function peaks(at: usize): v128 {
  const main = ridge(MAIN_RIDGES, at);
  const detail = sum(
    sum(times(ridge(SPURS, at), 54), times(ridge(GULLIES, at), 17)),
    times(read(CRAGS, at), 4),
  );
  return sum(plus(times(main, 100), 10), product(detail, plus(times(main, 0.6), 0.4)));
}

/** In places, gathers a third of each band's rise into one sheer step. */
@inline
function withCliffs(at: usize, height: v128): v128 {
  const bands = sum(times(height, 1 / CLIFF_SPACING), times(read(HILLS, at), 0.6));
  const within = f32x4.sub(bands, f32x4.floor(bands));
  const lift = times(f32x4.sub(ramp(within, 0.47, 0.53), within), CLIFF_SPACING * 0.42);
  const strength = product(ramp(read(GROVES, at), -0.02, -0.3), ramp(height, 6, 26));
  return sum(height, product(lift, strength));
}

/** Lowers the land to a flood plain, then cuts the channel. The sea bed is never raised. */
@inline
function withRiver(height: v128, fromRiver: v128): v128 {
  const plain = lerp(all(1.6), height, ramp(fromRiver, 0.012, 0.13));
  return f32x4.pmin(height, lerp(all(RIVER_BED), plain, ramp(fromRiver, 0, 0.026)));
}
