import type { Flaw } from "./walkability.ts";

export type PathEnd = "start" | "goal";
export type SearchLimit = keyof typeof LIMITS;
export type PathFailureCode = SearchLimit | `${PathEnd}_${Flaw}`;

export interface PathFailure {
  found: false;
  code: PathFailureCode;
  /** A sentence for people. */
  reason: string;
}

const LIMITS = {
  unreachable: "The goal is unreachable: no path leads there from the start",
  over_budget: "The search ran out of its budget before it found a path",
  unloaded: "No path leads there through the terrain that has loaded",
};

const FLAWS: Record<Flaw, string> = {
  in_mid_air: "is in mid-air: there is no footing in that cell",
  in_wall: "is inside a wall: a solid block fills that cell",
  cramped: "has no room for the body: the head would be inside a solid block",
  under_water: "is under water: only the top cell of deep water is walkable",
  avoided: "is in water or plants that are to be avoided",
  unloaded: "is in terrain that has not loaded",
};

export function searchFailure(code: SearchLimit): PathFailure {
  return { found: false, code, reason: LIMITS[code] };
}

export function endFailure(end: PathEnd, flaw: Flaw): PathFailure {
  return { found: false, code: `${end}_${flaw}`, reason: `The ${end} ${FLAWS[flaw]}` };
}
