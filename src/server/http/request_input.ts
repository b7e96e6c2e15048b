import * as v from "valibot";
import { describeIssue } from "../../protocol/values.ts";
import type { Vec3 } from "../../world/coordinates.ts";
import { messageOf, RequestError } from "../errors.ts";

export function keyOf(request: Request): string | undefined {
  return request.headers.get("Authorization")?.match(/^Bearer +(\S+)$/i)?.[1];
}

export function validated(schema: v.GenericSchema, value: unknown, whole: string): unknown {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new RequestError(400, "bad_request", describeIssue(result.issues, whole));
}

export async function readJson(request: Request): Promise<unknown> {
  const text = await request.text();
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message can quote the body, which might hold a key.
    const where = messageOf(error).match(/line \d+ column \d+/)?.[0];
    const cause = text.trim()
      ? `is not valid JSON${where ? ` (${where})` : ""}`
      : "is empty; send JSON";
    throw new RequestError(400, "bad_json", `The body ${cause}`);
  }
}

const NUMBER = /\s*[+-]?\d+(\.\d+)?\s*/.source;

/** A position in a query: `x,y,z`. */
export function positionText(schema: v.GenericSchema<Vec3>): v.GenericSchema<string, Vec3> {
  return v.pipe(
    v.string(),
    v.regex(new RegExp(`^${NUMBER},${NUMBER},${NUMBER}$`), "must be three numbers, x,y,z"),
    v.transform((text) => text.split(",").map(Number) as unknown as Vec3),
    schema,
  );
}
