// The eight level directions, numbered from +x toward +z. The odd ones are diagonal.

export const DIRECTIONS = 8;

/** Each direction's step along x, plus one, two bits apiece from the lowest. */
const STEPS_X = 0b10_01_00_00_00_01_10_10;


@inline
export function stepX(direction: i32): i32 {
  return ((STEPS_X >> (direction << 1)) & 3) - 1;
}


@inline
export function stepZ(direction: i32): i32 {
  return stepX(turned(direction, -2));
}


@inline
export function turned(direction: i32, eighths: i32): i32 {
  return (direction + eighths) & 7;
}


@inline
export function isDiagonal(direction: i32): bool {
  return <bool>(direction & 1);
}
