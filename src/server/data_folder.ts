import { existsSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { messageOf, StartError } from "./errors.ts";

/** The folder given as `--data`, locked against a second server for as long as it is open. */
export class DataFolder {
  readonly path: string;
  readonly #lock: Deno.FsFile;

  /** Nodes that keep their save in a database may share a folder. */
  constructor(path: string, isShared = false) {
    this.path = resolve(path);
    try {
      Deno.mkdirSync(this.path, { recursive: true, mode: 0o700 });
      this.#lock = Deno.openSync(this.fileNamed("lock"), { create: true, read: true, write: true });
    } catch (error) {
      throw new StartError(`Cannot use ${this.path} as the data folder: ${messageOf(error)}`);
    }
    if (this.#lock.tryLockSync(!isShared)) return;
    this.#lock.close();
    throw new StartError(
      `The data folder ${this.path} is in use by another Quarry. Stop that one, or choose another folder with --data.`,
    );
  }

  fileNamed(name: string): string {
    return join(this.path, name);
  }

  readSecret(name: string): string | undefined {
    const path = this.fileNamed(name);
    return existsSync(path) && Deno.readTextFileSync(path).trim() || undefined;
  }

  /** Writes a file that only this user can read. A crash leaves the old one or the new. */
  writeSecret(name: string, text: string): void {
    if (this.readSecret(name) === text) return;
    const draft = this.fileNamed(`${name}.new`);
    try {
      writeFileSync(draft, `${text}\n`, { mode: 0o600, flush: true });
      Deno.renameSync(draft, this.fileNamed(name));
    } catch (error) {
      throw new StartError(`Cannot write ${this.fileNamed(name)}: ${messageOf(error)}`);
    }
  }

  [Symbol.dispose](): void {
    this.#lock.close();
  }
}
