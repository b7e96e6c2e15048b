import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { Hono } from "hono";
import { accepts } from "hono/accepts";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import { DIST, readKernelBytes } from "../../kernel/built_module.ts";

const CONTENT_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data:",
  "base-uri 'none'",
].join("; ");

/** Serves the page's files from memory, so that a rebuild never mixes old code with new. */
export function pageApp(): Hono {
  const folder = new URL("page/", DIST);
  const files = new Map([["kernel.wasm", readKernelBytes()]]);
  for (const { name } of Deno.readDirSync(folder)) {
    files.set(name, Deno.readFileSync(new URL(name, folder)));
  }

  const app = new Hono();
  for (const [name, bytes] of files) {
    const gzipped = gzipSync(bytes);
    const headers = {
      "Content-Type": getMimeType(name)!,
      "Content-Security-Policy": CONTENT_POLICY,
      "Cache-Control": "no-cache",
      "ETag": `W/"${createHash("sha256").update(bytes).digest("base64url")}"`,
      "Vary": "Accept-Encoding",
    };
    app.on(
      "GET",
      name === "index.html" ? ["/", "/index.html"] : [`/${name}`],
      etag(),
      (context) => {
        const encoding = accepts(context, {
          header: "Accept-Encoding",
          supports: ["gzip"],
          default: "identity",
        });
        if (encoding !== "gzip") return new Response(bytes, { headers });
        return new Response(gzipped, { headers: { ...headers, "Content-Encoding": "gzip" } });
      },
    );
  }
  return app;
}
