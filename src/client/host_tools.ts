import type { EditResult, EditSummary } from "../protocol/building.ts";
import type {
  PlayerChange,
  PlayerSummary,
  ProtectedArea,
  WorldChange,
} from "../protocol/hosting.ts";
import type { InviteRole } from "../protocol/roles.ts";
import type { WorldInfo } from "../protocol/server_messages.ts";
import type { Vec3 } from "../world/coordinates.ts";
import type { WorldApi } from "./world_api.ts";

export interface Invite {
  id: string;
  role: InviteRole;
  created: string;
}

const playerPath = (name: string) => `players/${encodeURIComponent(name)}`;

/** What moderators and the owner can do in the world that they are playing in. */
export class HostTools {
  constructor(private readonly api: WorldApi) {}

  changeWorld(change: WorldChange): Promise<WorldInfo> {
    return this.api.call("PATCH", "", change);
  }

  invites(): Promise<Invite[]> {
    return this.api.call("GET", "invites");
  }

  invite(role: InviteRole): Promise<Invite & { key: string; url: string }> {
    return this.api.call("POST", "invites", { role });
  }

  revoke(id: string): Promise<void> {
    return this.api.call("DELETE", `invites/${encodeURIComponent(id)}`);
  }

  /** A page of everyone who ever joined. For the next, pass the last name. */
  roster(after = ""): Promise<PlayerSummary[]> {
    return this.api.call("GET", `roster?after=${encodeURIComponent(after)}`);
  }

  changePlayer(name: string, change: PlayerChange): Promise<PlayerSummary> {
    return this.api.call("PATCH", playerPath(name), change);
  }

  /** To where the caller stands. Without a name, everyone connected who has a lower role. */
  bring(name?: string): Promise<{ moved: string[] }> {
    return this.api.call("POST", "bring", { name });
  }

  kick(name: string): Promise<void> {
    return this.api.call("POST", `${playerPath(name)}/kick`);
  }

  release(name: string): Promise<void> {
    return this.api.call("POST", `${playerPath(name)}/release`);
  }

  rollBack(name: string, minutes: number): Promise<EditResult> {
    return this.api.call("POST", `${playerPath(name)}/rollback`, { minutes });
  }

  whoChanged(at: Vec3): Promise<EditSummary[]> {
    return this.api.call("GET", `history?at=${at}`);
  }

  edits(query: { player?: string; below?: number } = {}): Promise<EditSummary[]> {
    const given = Object.entries(query).filter(([, value]) => value !== undefined);
    return this.api.call("GET", `edits?${new URLSearchParams(given as string[][])}`);
  }

  undoEdit(id: number): Promise<EditResult> {
    return this.api.call("POST", `edits/${id}/undo`);
  }

  areas(): Promise<ProtectedArea[]> {
    return this.api.call("GET", "areas");
  }

  protect(area: ProtectedArea): Promise<ProtectedArea> {
    return this.api.call("POST", "areas", area);
  }

  unprotect(name: string): Promise<void> {
    return this.api.call("DELETE", `areas/${encodeURIComponent(name)}`);
  }
}
