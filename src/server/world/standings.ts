import type { InviteRole, Role } from "../../protocol/roles.ts";
import type { Member } from "../../protocol/server_messages.ts";
import type { Identity } from "./resident.ts";
import type { SavedSet } from "./saved_set.ts";

/** What moderators have decided about one name. */
export interface Standing {
  /** In place of the one that the key gives. */
  role?: InviteRole;
  frozen?: boolean;
  muted?: boolean;
  /** The hash of the secret that held the name, which is then refused under any name. */
  ban?: string;
  /** The next to join under this name takes it over. */
  isReleased?: boolean;
}

export class Standings {
  constructor(private readonly saved: SavedSet<Standing>) {}

  of(id: string): Standing {
    return this.saved.values.get(id) ?? {};
  }

  /** The owner's key is never overruled. */
  roleOf({ id, role }: Pick<Identity, "id" | "role">): Role {
    return role === "owner" ? role : this.of(id).role ?? role;
  }

  describe(identity: Identity): Omit<Member, "id"> {
    const { frozen = false, muted = false } = this.of(identity.id);
    return { name: identity.name, role: this.roleOf(identity), frozen, muted };
  }

  isBanned({ id, secretHash, role }: Omit<Identity, "name">): boolean {
    if (role === "owner") return false;
    return Boolean(this.of(id).ban) ||
      this.saved.values.values().some(({ ban }) => ban === secretHash);
  }

  /** Staged, like any change. Fields that are false or undefined are removed. */
  change(id: string, change: Standing): void {
    const kept = Object.entries({ ...this.of(id), ...change }).filter(([, value]) => value);
    this.saved.set(id, kept.length > 0 ? Object.fromEntries(kept) : undefined);
  }
}
