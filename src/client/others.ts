import { TICK_MS } from "../protocol/limits.ts";
import { type PackedPose, type Pose, turnBetween, unpackPose } from "../protocol/poses.ts";
import type { Member, Update } from "../protocol/server_messages.ts";
import { distance, mix } from "../world/coordinates.ts";

/** Others are shown this far in the past, so that there is nearly always a pose on either side. */
const DELAY_MS = 2.5 * TICK_MS;
const SNAPSHOTS_KEPT = 12;
/** How fast the estimate of the server's clock gives way when updates start to come later. */
const CLOCK_EASING = 0.02;
/** A longer move between two ticks is a teleport, and is not smoothed. */
const LONGEST_GLIDE = 16;

type Snapshot = NonNullable<Update["others"]>;

/** Players, or else items and creatures. */
type List = "poses" | "things";

/** Every other player by name, and the players and things in sight by pose. */
export class Others {
  readonly members: Map<number, Member> = new Map();
  #snapshots: Snapshot[] = [];
  /** The server's clock less ours, as of the update that was least delayed. */
  #clockOffset = -Infinity;

  reset(members: Member[]): void {
    this.members.clear();
    for (const member of members) this.members.set(member.id, member);
    this.#snapshots = [];
    this.#clockOffset = -Infinity;
  }

  receive(snapshot: Snapshot, now: number): void {
    const offset = snapshot.time - now;
    this.#clockOffset = Math.max(
      offset,
      this.#clockOffset * (1 - CLOCK_EASING) + offset * CLOCK_EASING,
    );
    if (this.#snapshots.push(snapshot) > SNAPSHOTS_KEPT) this.#snapshots.shift();
  }

  latest(list: List = "poses"): Pose[] {
    return this.#present(this.#snapshots.at(-1), list).map(unpackPose);
  }

  /** Smoothly moving poses to draw at `now`. */
  posesAt(now: number, list: List = "poses"): Pose[] {
    const time = now + this.#clockOffset - DELAY_MS;
    const next = this.#snapshots.findIndex((snapshot) => snapshot.time > time);
    if (next <= 0) return this.#present(this.#snapshots.at(next), list).map(unpackPose);
    const [from, to] = [this.#snapshots[next - 1], this.#snapshots[next]];
    const share = (time - from.time) / (to.time - from.time);
    return this.#present(to, list).map((packed) => {
      const earlier = from[list]?.find(([id]) => id === packed[0]) ?? packed;
      return blend(unpackPose(earlier), unpackPose(packed), share);
    });
  }

  #present(snapshot: Snapshot | undefined, list: List): PackedPose[] {
    if (list === "things") return snapshot?.things ?? [];
    return snapshot?.poses.filter(([id]) => this.members.has(id)) ?? [];
  }
}

function blend(from: Pose, to: Pose, share: number): Pose {
  if (distance(from.position, to.position) > LONGEST_GLIDE) return to;
  return {
    ...to,
    position: mix(from.position, to.position, share),
    yaw: from.yaw + turnBetween(from.yaw, to.yaw) * share,
    pitch: from.pitch + (to.pitch - from.pitch) * share,
  };
}
