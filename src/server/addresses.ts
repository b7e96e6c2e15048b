import { baseOf } from "../protocol/links.ts";

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127\.[\d.]+|\[?::1\]?)$/i.test(hostname);
}

function isEveryInterface(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

function urlOf(host: string, port: number): URL {
  return new URL(`http://${host.includes(":") ? `[${host}]` : host}:${port}/`);
}

/** This machine's address on its network. Home and school ranges go before those of containers. */
function lanHost(): string | undefined {
  const addresses = Deno.networkInterfaces()
    .filter(({ family, address }) => family === "IPv4" && !/^(127|169\.254)\./.test(address))
    .map(({ address }) => address);
  const within = (prefix: string) => addresses.find((address) => address.startsWith(prefix));
  return within("192.168.") ?? within("10.") ?? addresses[0];
}

export interface Addresses {
  /** For a browser on this machine. */
  local: URL;
  /** For everyone else; absent if they cannot reach the server. */
  shared?: URL;
  /** Whether the host named `shared`, which then holds whatever a request says. */
  isNamed: boolean;
}

export function addressesOf(host: string, port: number, named: string | undefined): Addresses {
  const local = urlOf(isEveryInterface(host) ? "127.0.0.1" : host, port);
  if (named) return { local, shared: baseOf(named), isNamed: true };
  const sharedHost = isEveryInterface(host) ? lanHost() : isLoopback(host) ? undefined : host;
  return { local, shared: sharedHost ? urlOf(sharedHost, port) : undefined, isNamed: false };
}

/** Where other nodes reach this one, as `host:port`, unless the host says otherwise. */
export function nodeAddressOf(host: string, port: number): string {
  const { local, shared } = addressesOf(host, port, undefined);
  return (shared ?? local).host;
}

/** The address for an invite: the one the caller used, unless only this machine can use that. */
export function inviteBase({ shared, isNamed }: Addresses, request: Request): URL {
  const own = new URL(request.url);
  const forwarded = (name: string) =>
    request.headers.get(`X-Forwarded-${name}`)?.split(",")[0].trim();
  const scheme = forwarded("Proto") === "https" ? "https" : "http";
  const used = URL.parse(
    `${scheme}://${forwarded("Host") ?? own.host}${forwarded("Prefix") ?? ""}`,
  );
  const base = baseOf(used ?? own.origin);
  return shared && (isNamed || isLoopback(base.hostname) && base.port === shared.port)
    ? shared
    : base;
}
