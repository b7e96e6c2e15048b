import { packPose } from "../../protocol/poses.ts";
import type { Session } from "./session.ts";

/** Further away, a figure is a few pixels. */
const SIGHT_RADIUS = 128;
const MOST_IN_SIGHT = 64;

/** Adds to each session's next update the poses of the players near it. */
export function sharePoses(sessions: readonly Session[], time: number): void {
  const poses = sessions.map(({ member, resident }) =>
    packPose(member.id, resident.player, resident.look)
  );
  const positions = Float64Array.from(sessions.flatMap(({ resident }) => resident.player.position));
  const squares = new Float64Array(sessions.length);

  sessions.forEach((session, self) => {
    const limit = Math.min(session.view, SIGHT_RADIUS) ** 2;
    const near: number[] = [];
    for (let other = 0; other < sessions.length; other++) {
      const dx = positions[other * 3] - positions[self * 3];
      const dy = positions[other * 3 + 1] - positions[self * 3 + 1];
      const dz = positions[other * 3 + 2] - positions[self * 3 + 2];
      squares[other] = dx * dx + dy * dy + dz * dz;
      if (other !== self && squares[other] <= limit) near.push(other);
    }
    if (near.length > MOST_IN_SIGHT) {
      near.sort((a, b) => squares[a] - squares[b]).length = MOST_IN_SIGHT;
    }
    session.next.others = { time, poses: near.map((other) => poses[other]) };
  });
}
