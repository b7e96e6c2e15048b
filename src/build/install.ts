// Copies the program and this very Deno to <root>/lib/quarry, and writes the command <root>/bin/quarry.
import { accessSync, constants, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { DENO_ARGUMENTS, DENO_ENVIRONMENT } from "../cli/deno_arguments.ts";
import { bundleProgram, LIB } from "./program.ts";

const IS_WINDOWS = Deno.build.os === "windows";

function isOnPath(folder: string): boolean {
  return (Deno.env.get("PATH") ?? "").split(delimiter).some((entry) => resolve(entry) === folder);
}

function mayWrite(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Deno's own place, unless another of the usual ones is on the PATH and it is not. */
function chooseRoot(): string {
  const named = Deno.env.get("DENO_INSTALL_ROOT");
  if (named) return resolve(named).replace(/[\\/]bin$/, "");
  const own = [".deno", ".local"].map((name) => join(homedir(), name));
  const shared = mayWrite("/usr/local/bin") && mayWrite("/usr/local/lib") ? ["/usr/local"] : [];
  return [...own, ...shared].find((root) => isOnPath(join(root, "bin"))) ?? own[0];
}

/** `exec` leaves no process between the caller and the server, so every signal reaches it. */
function commandScript(words: string[]): string {
  const settings = Object.entries(DENO_ENVIRONMENT).map(([name, value]) => `${name}=${value}`);
  if (IS_WINDOWS) {
    const line = words.map((word) => `"${word.replaceAll("%", "%%")}"`).join(" ");
    return ["@setlocal", ...settings.map((one) => `@set ${one}`), `@${line} %*`, ""].join("\r\n");
  }
  const line = words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(" ");
  return `#!/bin/sh\nexport ${settings.join(" ")}\nexec ${line} "$@"\n`;
}

const root = chooseRoot();
const [bin, home] = [join(root, "bin"), join(root, "lib", "quarry")];
const denoName = basename(Deno.execPath());

// Made aside first, so that a failure leaves the installed version whole.
const draft = `${home}.new`;
rmSync(draft, { recursive: true, force: true });
await bundleProgram(draft);
Deno.copyFileSync(Deno.execPath(), join(draft, denoName));
rmSync(home, { recursive: true, force: true });
Deno.renameSync(draft, home);

const command = join(bin, IS_WINDOWS ? "quarry.cmd" : "quarry");
Deno.mkdirSync(bin, { recursive: true });
// It may be npm's link to another copy, which must not be written through.
rmSync(command, { force: true });
Deno.writeTextFileSync(
  command,
  commandScript([join(home, denoName), ...DENO_ARGUMENTS, join(home, LIB, "main.js")]),
  { mode: 0o755 },
);
console.log(`Installed ${command}. To remove it, delete that and ${home}`);
if (!isOnPath(bin)) console.log(`Add ${bin} to your PATH to run it as \`quarry\`.`);
