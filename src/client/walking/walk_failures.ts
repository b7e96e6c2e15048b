import type { PathFailureCode } from "../../kernel/path_failures.ts";

const REASONS = {
  cancelled: "The walk was cancelled",
  stuck: "The walk was given up: the body keeps failing to get on",
  no_answer: "The server did not answer when asked for a path",
};

export interface WalkFailure {
  code: PathFailureCode | keyof typeof REASONS;
  /** A sentence for people. */
  reason: string;
}

export function walkFailure(code: keyof typeof REASONS): WalkFailure {
  return { code, reason: REASONS[code] };
}
