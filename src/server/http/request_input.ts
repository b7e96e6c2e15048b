import { setImmediate } from "node:timers/promises";
import * as v from "valibot";
import { describeIssue } from "../../protocol/values.ts";
import type { Vec3 } from "../../world/coordinates.ts";
import { messageOf, RequestError, tooLarge } from "../errors.ts";
import { timeSlicer } from "../pacing.ts";
import type { Claim } from "./memory_budget.ts";

/** About how much more memory a body takes once parsed. */
const PARSED_GROWTH = 4;

export function bearerKeyOf(request: Request): string | undefined {
  return request.headers.get("Authorization")?.match(/^Bearer +(\S+)$/i)?.[1];
}

export function validated<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  whole: string,
  within?: string,
): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new RequestError(400, "bad_request", describeIssue(result.issues, whole, within));
}

export type BodySchema<Body> = v.GenericSchema<unknown, Body> & {
  /** Validates in slices of time, for a body that would hold up a tick. */
  validateSlowly?(json: unknown): Promise<Body>;
};

/** A body that is one long list, under the name `field`. */
export function listBody<Field extends string, Item>(
  field: Field,
  item: v.GenericSchema<unknown, Item>,
  most: number,
): BodySchema<Record<Field, Item[]>> {
  const message = `must be a list of at most ${most.toLocaleString("en")}`;
  const listOf = <Entry>(entry: v.GenericSchema<unknown, Entry>) =>
    v.strictObject({
      [field]: v.pipe(v.array(entry, message), v.maxLength(most, message)),
    }) as unknown as v.GenericSchema<unknown, Record<Field, Entry[]>>;
  const outline = listOf(v.unknown());
  return {
    ...listOf(item),
    async validateSlowly(json) {
      const pause = timeSlicer();
      const items: Item[] = [];
      for (const entry of validated(outline, json, "the body")[field]) {
        items.push(validated(item, entry, "the body", `${field}.${items.length}`));
        const paused = pause();
        if (paused) await paused;
      }
      return { [field]: items } as Record<Field, Item[]>;
    },
  };
}

export async function readBody<Body>(
  request: Request,
  schema: BodySchema<Body>,
  mebibytes: number,
  claim: Claim,
): Promise<Body> {
  const claimParsed = (bytes: number) => claim(bytes * PARSED_GROWTH);
  const json = parseJson(
    new TextDecoder().decode(await readBytes(request, mebibytes, claimParsed)),
  );
  if (!schema.validateSlowly) return validated(schema, json, "the body");
  // Parsing cannot be sliced, so a tick that it has delayed goes first.
  await setImmediate();
  return schema.validateSlowly(json);
}

export async function readBytes(
  request: Request,
  mebibytes: number,
  claim: Claim,
): Promise<Uint8Array<ArrayBuffer>> {
  const checkLength = (bytes: number) => {
    if (bytes > mebibytes * 2 ** 20) {
      throw tooLarge(`The body of this request may be at most ${mebibytes} MiB`);
    }
  };
  checkLength(Number(request.headers.get("Content-Length")));
  const pieces: Uint8Array[] = [];
  let length = 0;
  // Cancelling would close the connection before a refusal could be sent.
  for await (const piece of request.body?.values({ preventCancel: true }) ?? []) {
    checkLength(length += piece.length);
    claim(piece.length);
    pieces.push(piece);
  }
  const bytes = new Uint8Array(length);
  const pause = timeSlicer();
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
    const paused = pause();
    if (paused) await paused;
  }
  return bytes;
}

function parseJson(text: string): unknown {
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

/** A whole number in a query or a path. */
export function integerText<Output extends number>(
  schema: v.GenericSchema<number, Output>,
): v.GenericSchema<string, Output> {
  return v.pipe(
    v.string(),
    v.regex(/^\s*\d+\s*$/, "must be a whole number"),
    v.transform(Number),
    schema,
  );
}
