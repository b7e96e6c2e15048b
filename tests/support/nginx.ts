// @ts-nocheck: tests are not typed
import assert from "node:assert/strict";
import { temporaryFolder } from "./folders.ts";
import { findProgram, freePort, isInstalled } from "./programs.ts";
import { runCommand, until } from "./server.ts";

export const hasNginx = isInstalled("nginx", "nginx");
const PAGE = new URL("../../docs/hosting.md", import.meta.url);
const TEMPORARY_PATHS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** nginx as the hosting page configures it, but on loopback ports and without TLS. */
export async function documentedNginx(nodePorts) {
  const folder = temporaryFolder();
  // Its workers run as another user.
  Deno.chmodSync(folder.path, 0o755);
  const port = await freePort();
  const ports = nodePorts.values();
  const site = Deno.readTextFileSync(PAGE).match(/```nginx\n(.*?)```/s)[1]
    .replace(/(?<=server )10\.\S+:8000/g, () => `127.0.0.1:${ports.next().value}`)
    .replace("443 ssl", `127.0.0.1:${port}`)
    .replace(/ssl_certificate.*/g, "");
  Deno.writeTextFileSync(
    `${folder.path}/nginx.conf`,
    `daemon off; pid nginx.pid; events {}
     http {
       access_log off;
       ${TEMPORARY_PATHS.map((name) => `${name}_temp_path ${name};`).join(" ")}
       ${site}
     }`,
  );
  const flags = ["-p", folder.path, "-c", "nginx.conf", "-e", "stderr"];
  const run = runCommand([findProgram("nginx"), ...flags]);
  const url = `http://127.0.0.1:${port}/quarry/`;
  await until(() => !run.isRunning || fetch(`${url}healthz`).then((r) => r.text(), () => false));
  assert.ok(run.isRunning, run.output);
  return {
    url,
    async [Symbol.asyncDispose]() {
      run.child.kill();
      await run.exit;
      folder[Symbol.dispose]();
    },
  };
}
