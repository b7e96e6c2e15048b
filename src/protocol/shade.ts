// Sky light needs to know what lies overhead, however far up and whether or not it is loaded.

export interface ShadeQuestion {
  /** A chunk y. Only chunks higher than it count. */
  above: number;
  /** The x and z of stacks of chunks. */
  stacks: [x: number, z: number][];
}

export interface ShadeAnswer {
  /** For each stack, 32 rows by z whose bit x is set where the column is shaded; null if none is. */
  shade: (number[] | null)[];
}
