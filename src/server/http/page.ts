import { Hono } from "hono";
import { accepts } from "hono/accepts";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import { DIST } from "../../kernel/built_module.ts";

const CONTENT_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data:",
  "base-uri 'none'",
].join("; ");
const FOR_EVER = "public, max-age=31536000, immutable";
const FOLDER = new URL("page/", DIST);

/** The hash that names the folder of this build's assets. */
export function readPageBuild(): string {
  const [{ name }] = Deno.readDirSync(new URL("assets/", FOLDER));
  return name;
}

/** Serves the page's files from memory, so that a rebuild never mixes old code with new. */
export function pageApp(): Hono {
  const app = new Hono();
  const build = readPageBuild();
  const assets = `assets/${build}/`;

  function serveFile(paths: string[], name: string, caching: string): void {
    const read = (suffix: string) => Deno.readFileSync(new URL(name + suffix, FOLDER));
    const bodies = { br: read(".br"), gzip: read(".gz"), identity: read("") };
    app.on("GET", paths, etag(), (context) => {
      const isTaken = (encoding: string) =>
        accepts(context, { header: "Accept-Encoding", supports: [encoding], default: "" }) !== "";
      const encoding = (["br", "gzip"] as const).find(isTaken);
      const headers = {
        "Content-Type": getMimeType(name)!,
        "Content-Security-Policy": CONTENT_POLICY,
        "Cache-Control": caching,
        "ETag": `W/"${build}"`,
        "Vary": "Accept-Encoding",
        ...encoding && { "Content-Encoding": encoding },
      };
      return new Response(bodies[encoding ?? "identity"], { headers });
    });
  }

  serveFile(["/", "/index.html"], "index.html", "no-cache");
  // For bots, which have no page to tell them the build.
  serveFile(["/kernel.wasm"], `${assets}kernel.wasm`, "no-cache");
  for (const { name } of Deno.readDirSync(new URL(assets, FOLDER))) {
    if (!/\.(br|gz)$/.test(name)) serveFile([`/${assets}${name}`], assets + name, FOR_EVER);
  }
  return app;
}
