import { PLAYER_HEADER, SECRET_HEADER } from "../protocol/building.ts";
import { noServer } from "./connection.ts";

export interface Credentials {
  base: URL;
  key?: string;
  world: string;
  name: string;
  secret: string;
}

/** `code` is the server's, or `no_server`. */
export class ApiError extends Error {
  constructor(readonly code: string, message = code) {
    super(message);
  }
}

/** One world's part of the HTTP API, called as one of its connected players. */
export class WorldApi {
  constructor(private readonly credentials: Credentials) {}

  /** With the key alone, and whatever the answer. `path` follows the world's, and may be empty. */
  fetch(
    path: string,
    { headers, ...request }: RequestInit & { headers?: Record<string, string> },
  ): Promise<Response> {
    const { base, world, key } = this.credentials;
    return fetch(new URL(`api/worlds/${encodeURIComponent(world)}${path && "/"}${path}`, base), {
      ...request,
      headers: { ...key && { Authorization: `Bearer ${key}` }, ...headers },
    });
  }

  /** For files. Anything but a success rejects with an ApiError. */
  async send(method: string, path: string, body?: BodyInit): Promise<Response> {
    const { base, name, secret } = this.credentials;
    const headers = {
      [PLAYER_HEADER]: encodeURIComponent(name),
      [SECRET_HEADER]: encodeURIComponent(secret),
    };
    const response = await this.fetch(path, { method, headers, body }).catch(() => undefined);
    if (response?.ok) return response;
    const refusal = await response?.json().catch(() => undefined);
    const { code, message } = refusal?.error ?? noServer(base);
    throw new ApiError(code, message);
  }

  /** The same, with JSON both ways. */
  async call<Answer = void>(method: string, path: string, body?: unknown): Promise<Answer> {
    const text = await (await this.send(method, path, JSON.stringify(body))).text();
    return text ? JSON.parse(text) : undefined as Answer;
  }
}
