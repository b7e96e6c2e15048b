import pg from "pg";
import type { Vec3 } from "../../world/coordinates.ts";

/** So that no statement is too large to finish within the timeout. */
const ROWS_AT_ONCE = 256;

// Revisions, times and counts all fit in a double.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

/** Runs SQL on a pool or on one connection. */
export class Sql {
  constructor(private readonly connection: pg.Pool | pg.ClientBase) {}

  /** Counts the rows affected. */
  async run(text: string, ...values: unknown[]): Promise<number> {
    return (await this.#query(text, values)).rowCount ?? 0;
  }

  async all<Row>(text: string, ...values: unknown[]): Promise<Row[]> {
    return (await this.#query(text, values)).rows;
  }

  /** The first column of the first row, if there is one. */
  async value<Value>(text: string, ...values: unknown[]): Promise<Value> {
    return Object.values((await this.#query(text, values)).rows[0] ?? {})[0] as Value;
  }

  /** For a query whose one column, `record`, holds JSON. */
  async records<Value>(text: string, ...values: unknown[]): Promise<Value[]> {
    const rows = await this.all<{ record: string }>(text, ...values);
    return rows.map(({ record }) => JSON.parse(record));
  }

  /** For a query of x, y and z. */
  async positions(text: string, ...values: unknown[]): Promise<Vec3[]> {
    const rows = await this.all<Record<string, number>>(text, ...values);
    return rows.map(({ x, y, z }) => [x, y, z]);
  }

  /** Inserts rows, or replaces those with the same `key`. Of two with one key, the later stays. */
  async replace(table: string, key: string[], rows: Record<string, unknown>[]): Promise<void> {
    const keyOf = (row: Record<string, unknown>) => JSON.stringify(key.map((name) => row[name]));
    const distinct = [...new Map(rows.map((row) => [keyOf(row), row])).values()];
    const updates = Object.keys(rows[0] ?? {}).filter((name) => !key.includes(name))
      .map((name) => `${name} = excluded.${name}`);
    while (distinct.length > 0) {
      await this.run(
        `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)
         ON CONFLICT (${key}) DO UPDATE SET ${updates}`,
        JSON.stringify(distinct.splice(0, ROWS_AT_ONCE)),
      );
    }
  }

  /** PostgreSQL refuses a NUL even in a search. No name holds any control character. */
  #query(text: string, values: unknown[]): Promise<pg.QueryResult> {
    const sendable = values.map((value) =>
      typeof value === "string" ? value.replaceAll("\0", "\x01") : value
    );
    return this.connection.query(text, sendable);
  }
}

/** Bytes as they are written in a row for `replace`. */
export function byteaOf(bytes: Uint8Array): string {
  return `\\x${bytes.toHex()}`;
}
