import { Option } from "commander";

export function databaseOption(): Option {
  return new Option("--database <url>", "postgres://…, in place of the data folder's save")
    .env("QUARRY_DATABASE");
}

/** A mistyped command line is quoted back, and a database's URL may be in it. */
export function withoutPasswords(message: string): string {
  return message.replace(/(postgres(?:ql)?:\/*)[^\s/](.*@)?\S*/gi, "$1…");
}
