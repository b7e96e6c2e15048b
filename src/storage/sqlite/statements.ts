import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";

/** Runs SQL on one connection, preparing each statement once. */
export class Statements {
  readonly #prepared = new Map<string, StatementSync>();

  constructor(readonly database: DatabaseSync) {}

  /** Inside a transaction, the work becomes part of it. */
  inTransaction(work: () => void): void {
    if (this.database.isTransaction) return work();
    this.database.exec("BEGIN");
    try {
      work();
      this.database.exec("COMMIT");
    } catch (error) {
      // After a full disk SQLite has often rolled back by itself.
      if (this.database.isTransaction) this.database.exec("ROLLBACK");
      throw error;
    }
  }

  /** Counts the rows affected. */
  run(sql: string, ...values: SQLInputValue[]): number {
    return Number(this.#statement(sql).run(...values).changes);
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#statement(sql).all(...values) as Row[];
  }

  /** For a query whose one column, `record`, holds JSON. */
  records<Value>(sql: string, ...values: SQLInputValue[]): Value[] {
    return this.all<{ record: string }>(sql, ...values).map(({ record }) => JSON.parse(record));
  }

  /** For a query of x, y and z. */
  positions(sql: string, ...values: SQLInputValue[]): [x: number, y: number, z: number][] {
    return this.all<Record<string, number>>(sql, ...values).map(({ x, y, z }) => [x, y, z]);
  }

  #statement(sql: string): StatementSync {
    return this.#prepared.getOrInsertComputed(sql, () => this.database.prepare(sql));
  }
}
