// The one description of every shape. Meshing, rays and collision read it through form_tables.ts;
// the page draws outlines, ghosts and icons from it. Lengths are sixteenths of a block.
import { FORM_UNITS, type Vec3 } from "./constants.ts";

/** A box, less whatever lies past the cut: it keeps the points where `normal · point <= offset`. */
export interface Piece {
  min: Vec3;
  max: Vec3;
  cut?: { normal: Vec3; offset: number };
}

export interface Form {
  /** What rays and bodies meet. */
  solid: Piece[];
  /** What is drawn, if not the solid: for each material, its pieces. */
  drawn?: Piece[][];
  /** Drawn as two crossed sheets. */
  isCrossed?: boolean;
  /** How far the form was moved from where its texture shows it. */
  shift?: Vec3;
}

const [HALF, FULL] = [FORM_UNITS / 2, FORM_UNITS];
const box = (min: Vec3, max: Vec3): Piece => ({ min, max });
const CUBE = box([0, 0, 0], [FULL, FULL, FULL]);

/** Turns a direction. Points turn about the middle of the cell. */
type Rotation = (direction: Vec3) => Vec3;

const UPRIGHT: Rotation = (direction) => direction;
const UPSIDE_DOWN: Rotation = ([x, y, z]) => [-x, -y, z];
const ON_ITS_SIDE: Rotation = ([x, y, z]) => [-y, x, z];
const ON_ITS_BACK: Rotation = ([x, y, z]) => [x, -z, y];

/** That pose facing each of four ways: what points along -z at first then points +x, +z and -x. */
function fourWays(pose: Rotation): Rotation[] {
  const quarter: Rotation = ([x, y, z]) => [-z, y, x];
  return [0, 1, 2, 3].map((quarters) => (direction) =>
    Array.from({ length: quarters }).reduce<Vec3>(quarter, pose(direction))
  );
}

function turned({ min, max, cut }: Piece, rotate: Rotation): Piece {
  const point = (corner: Vec3) =>
    rotate(corner.map((value) => value - HALF) as unknown as Vec3).map((value) => value + HALF);
  const [a, b] = [point(min), point(max)];
  const extreme = (
    pick: typeof Math.min,
  ): Vec3 => [pick(a[0], b[0]), pick(a[1], b[1]), pick(a[2], b[2])];
  return {
    ...box(extreme(Math.min), extreme(Math.max)),
    cut: cut && throughTheMiddle(rotate(cut.normal)),
  };
}

function throughTheMiddle([x, y, z]: Vec3): NonNullable<Piece["cut"]> {
  return { normal: [x + 0, y + 0, z + 0], offset: (x + y + z) * HALF };
}

function inTurns(pieces: Piece[], rotations: Rotation[]): Form[] {
  return rotations.map((rotate) => ({ solid: pieces.map((piece) => turned(piece, rotate)) }));
}

const TWELVE_TURNS = [UPRIGHT, UPSIDE_DOWN, ON_ITS_SIDE].flatMap(fourWays);
const RAMP: Piece = { ...CUBE, cut: throughTheMiddle([0, 1, 1]) };
const OVER_THE_RAMP: Piece = { ...CUBE, cut: throughTheMiddle([0, -1, -1]) };
const SLAB = box([0, 0, 0], [FULL, HALF, FULL]);

/** Each shape's forms, by turn. Stairs and ramps rise toward -z in turn 0. */
export const SHAPE_FORMS = {
  slab: inTurns([SLAB], [UPRIGHT, UPSIDE_DOWN, ...fourWays(ON_ITS_BACK)]),
  stairs: inTurns([SLAB, box([0, HALF, 0], [FULL, FULL, HALF])], TWELVE_TURNS),
  ramp: inTurns([RAMP], TWELVE_TURNS),
  // The other six turns are these with the two materials exchanged.
  split: [...fourWays(UPRIGHT), ...fourWays(ON_ITS_SIDE).slice(0, 2)].map((rotate): Form => ({
    solid: [CUBE],
    drawn: [[turned(RAMP, rotate)], [turned(OVER_THE_RAMP, rotate)]],
  })),
};
export type Shape = keyof typeof SHAPE_FORMS;

export const CUBE_FORM: Form = { solid: [CUBE] };
export const PLANT_FORM: Form = { solid: [box([3, 0, 3], [13, 12, 13])], isCrossed: true };

/** Standing, then on the wall toward -z, +x, +z and -x. */
export const TORCH_FORMS: Form[] = [
  [0, 0, 0] as const,
  ...fourWays(UPRIGHT).map((rotate) => rotate([0, 3, -7])),
]
  .map(([x, y, z]) => ({
    solid: [box([7 + x, y, 7 + z], [9 + x, 10 + y, 9 + z])],
    shift: [x, y, z],
  }));
