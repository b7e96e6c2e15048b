// @ts-nocheck: tests are not typed
import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import pg from "pg";
import { temporaryFolder } from "./folders.ts";
import { findProgram, freePort, isInstalled, output } from "./programs.ts";
import { runCommand, until } from "./server.ts";

export const hasPostgres = isInstalled("initdb", "postgresql");
export const PASSWORD = "pass/word-that-stays-secret";

/** PostgreSQL refuses to run as root. */
function account() {
  if (Deno.uid() !== 0) return {};
  const id = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: id("-u"), gid: id("-g") };
}

/** A real PostgreSQL on a loopback port, in a temporary folder, with an ordinary user. */
export class TestPostgres {
  #folder = temporaryFolder();
  #options = { ...account(), cwd: this.#folder.path };
  #programs = dirname(Deno.realPathSync(findProgram("initdb")));
  #databases = 0;

  static async start() {
    const postgres = new TestPostgres();
    await postgres.#create();
    return postgres;
  }

  async #create() {
    const { uid, gid, cwd } = this.#options;
    if (uid) Deno.chownSync(cwd, uid, gid);
    const flags = ["--no-sync", "--no-locale", "-E", "UTF8", "-U", "admin", "-D", "data"];
    await output([`${this.#programs}/initdb`, ...flags], this.#options);
    const rules = ["host all admin 127.0.0.1/32 trust", "host all all 127.0.0.1/32 scram-sha-256"];
    Deno.writeTextFileSync(`${cwd}/data/pg_hba.conf`, rules.join("\n"));
    this.port = await freePort();
    await this.start();
    await this.#administer(`CREATE USER quarry PASSWORD '${PASSWORD}'`);
  }

  async start() {
    const flags = ["-D", "data", "-h", "127.0.0.1", "-p", `${this.port}`, "-k", ""];
    this.run = runCommand([`${this.#programs}/postgres`, ...flags], this.#options);
    await until(() => this.#administer("SELECT").catch(() => false));
  }

  /** SIGQUIT stops it as a crash would. */
  stop(signal = "SIGQUIT") {
    if (this.run.isRunning) this.run.child.kill(signal);
    return this.run.exit;
  }

  /** Creates an empty database, and returns its URL. */
  async database() {
    const name = `save${++this.#databases}`;
    await this.#administer(`CREATE DATABASE ${name} OWNER quarry`);
    return `postgres://quarry:${encodeURIComponent(PASSWORD)}@127.0.0.1:${this.port}/${name}`;
  }

  #administer(text) {
    return query(`postgres://admin@127.0.0.1:${this.port}/postgres`, text);
  }

  async [Symbol.asyncDispose]() {
    await this.stop();
    this.#folder[Symbol.dispose]();
  }
}

export async function query(url, text, values) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}
