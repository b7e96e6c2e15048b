import { FIRST_CUBE } from "../../src/kernel/constants.ts";
import type { Light } from "../../src/kernel/light.ts";
import type { Vec3 } from "../../src/world/coordinates.ts";
import type { Terrain } from "../../src/world/terrain.ts";
import { castAtSolid } from "../../src/world/solid_ray.ts";
import { type PartRun, partRunsOf, type PropList } from "../render/props.ts";

export const MOST_PARTICLES = 6000;
const GRAVITY = 22;
/** The share of its speed that a particle keeps in a bounce: away from the face, and along it. */
const BOUNCE = 0.42;
const GRIP = 0.7;
const RESTING_SPEED = 0.8;
const SHRINK_SECONDS = 0.25;
/** How fast a piece gathers speed toward the player, in blocks a second each second. */
const PULL = 42;
const LONGEST_PULL_SECONDS = 1.5;
const COLLECT_DISTANCE = 0.4;

export interface Emission {
  state: number;
  position: Vec3;
  velocity: Vec3;
  size: number;
  /** How long it flies free. Then it shrinks away, or is drawn to the collector. */
  seconds: number;
  light: Light;
  isCollected?: boolean;
}

/** Fields are numbers of their own, not vectors, so that a step makes no garbage. */
class Particle {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  vx = 0.5;
  vy = 0.5;
  vz = 0.5;
  size = 0.5;
  life = 0.5;
  angle = 0.5;
  isResting = false;
  isCollected = false;
  runs: PartRun[] = [];
  light!: Light;
}

/** A bounded pool of small blocks that fly, and bounce off the terrain. */
export class Particles {
  count = 0;
  readonly #pool: Particle[] = [];
  readonly #matrix = new Float32Array(16);

  constructor(private readonly terrain: Terrain, private readonly collected: () => void) {}

  /** Ignored while the pool is full. */
  emit({ state, position, velocity, size, seconds, light, isCollected = false }: Emission): void {
    if (this.count === MOST_PARTICLES) return;
    const particle = this.#pool[this.count++] ??= new Particle();
    [particle.x, particle.y, particle.z] = position;
    [particle.vx, particle.vy, particle.vz] = velocity;
    Object.assign(particle, {
      size,
      light,
      isCollected,
      life: seconds,
      isResting: false,
      runs: partRunsOf(state),
      angle: Math.random() * 6,
    });
  }

  update(seconds: number, collector: Vec3): void {
    const pool = this.#pool;
    for (let i = this.count - 1; i >= 0; i--) {
      const particle = pool[i];
      particle.life -= seconds;
      const isPulled = particle.isCollected && particle.life < 0;
      if (!isPulled && !particle.isResting) this.#fly(particle, seconds);
      if (isPulled ? this.#pull(particle, seconds, collector) : particle.life > -SHRINK_SECONDS) {
        continue;
      }
      pool[i] = pool[--this.count];
      pool[this.count] = particle;
    }
  }

  draw(props: PropList): void {
    const matrix = this.#matrix;
    for (let i = 0; i < this.count; i++) {
      const { x, y, z, size, life, angle, runs, light, isCollected } = this.#pool[i];
      const shown = size *
        (life >= 0 ? 1 : isCollected ? Math.max(0.3, 1 + life * 2) : 1 + life / SHRINK_SECONDS);
      const cos = Math.cos(angle) * shown, sin = Math.sin(angle) * shown;
      matrix[0] = matrix[10] = cos;
      matrix[2] = -sin;
      matrix[8] = sin;
      matrix[5] = shown;
      matrix[12] = -(cos + sin) / 2;
      matrix[14] = (sin - cos) / 2;
      for (let run = 0; run < runs.length; run++) props.add(runs[run], x, y, z, matrix, light);
    }
  }

  #fly(particle: Particle, seconds: number): void {
    const fall = GRAVITY * seconds;
    const dx = particle.vx * seconds,
      dy = (particle.vy - fall / 2) * seconds,
      dz = particle.vz * seconds;
    particle.vy -= fall;
    particle.angle += (dx + dz) * 3;
    const { x, y, z } = particle;
    const ahead = this.terrain.voxels.blockAt([
      Math.floor(x + dx),
      Math.floor(y + dy),
      Math.floor(z + dz),
    ]);
    if (ahead >= FIRST_CUBE && this.#bounces(particle, dx, dy, dz)) return;
    particle.x += dx;
    particle.y += dy;
    particle.z += dz;
  }

  #bounces(particle: Particle, dx: number, dy: number, dz: number): boolean {
    const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
    const hit = length > 0 &&
      castAtSolid(this.terrain.rays, [particle.x, particle.y, particle.z], [
        dx / length,
        dy / length,
        dz / length,
      ], length);
    if (!hit) return false;
    const share = hit.distance / length * 0.95;
    const kept = (axis: number) => hit.normal[axis] ? -BOUNCE : GRIP;
    particle.x += dx * share;
    particle.y += dy * share;
    particle.z += dz * share;
    particle.vx *= kept(0);
    particle.vy *= kept(1);
    particle.vz *= kept(2);
    particle.isResting = hit.normal[1] > 0 && particle.vy < RESTING_SPEED || hit.distance === 0;
    return true;
  }

  /** Returns whether the piece is still on its way. */
  #pull(particle: Particle, seconds: number, [x, y, z]: Vec3): boolean {
    const gap = Math.hypot(x - particle.x, y - particle.y, z - particle.z);
    const travel = PULL * -particle.life * seconds;
    if (gap - travel < COLLECT_DISTANCE || particle.life < -LONGEST_PULL_SECONDS) {
      this.collected();
      return false;
    }
    particle.x += (x - particle.x) * travel / gap;
    particle.y += (y - particle.y) * travel / gap;
    particle.z += (z - particle.z) * travel / gap;
    return true;
  }
}
