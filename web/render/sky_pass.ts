import { createTexture } from "twgl.js";
import { drawQuads, type Gl, Program, type Uniforms } from "./gl_helpers.ts";
import { SKY_COLOUR } from "./shader_library.ts";
import { blobs } from "./textures/canvas.ts";
import type { View } from "./view.ts";

const CLOUD_TEXELS = 256;
const CLOUD_REPEAT = 4096;
/** Above the camera, wherever that is: the world has no top to hang them under. */
const CLOUD_HEIGHT = 260;
const WIND_SPEED = 3;
/** The sizes of the clouds' blobs in texels, and their weights. */
const CLOUD_LAYERS = [[32, 0.2], [16, 0.32], [8, 0.24], [4, 0.14], [2, 0.1]];
/** The screen is a grid of this many quads each way. What changes slowly is found at their corners. */
const GRID = 32;

const VERTEX = /* glsl */ `
${SKY_COLOUR}
uniform vec3 u_forward, u_right, u_up;
out vec3 v_direction, v_sky;

void main() {
  int quad = gl_VertexID >> 2;
  ivec2 step = ivec2(quad % ${GRID}, quad / ${GRID}) + (ivec2(gl_VertexID + 1, gl_VertexID) >> 1 & 1);
  vec2 corner = vec2(step) * 2.0 / ${GRID}.0 - 1.0;
  v_direction = u_forward + u_right * corner.x + u_up * corner.y;
  v_sky = skyColour(normalize(v_direction));
  gl_Position = vec4(corner, 1.0, 1.0);
}`;

/** Day has a program of its own, as a software GPU pays for a branch even where it is not taken. */
const fragment = (isNight: boolean) => /* glsl */ `
#define NIGHT ${Number(isNight)}
uniform sampler2D u_clouds;
uniform vec3 u_cloudColour, u_zenith, u_sunDirection;
uniform vec2 u_cloudOffset;
uniform float u_clarity, u_starlight;
in vec3 v_direction, v_sky;
out vec4 colour;

float stars(vec3 direction) {
  // They turn with the sun.
  vec2 turn = normalize(u_sunDirection.xy);
  vec3 cell = vec3(dot(direction.xy, turn), dot(direction.xy, vec2(-turn.y, turn.x)), direction.z) * 110.0;
  uvec3 mixed = uvec3(ivec3(floor(cell))) * uvec3(1597334673u, 3812015801u, 2798796415u);
  float luck = float((mixed.x ^ mixed.y ^ mixed.z) * 1597334673u >> 16) / 65536.0;
  return max(luck - 0.975, 0.0) * 40.0 * (1.0 - smoothstep(0.1, 0.34, length(fract(cell) - 0.5)));
}

void main() {
  vec3 direction = normalize(v_direction);
  float sunward = dot(direction, u_sunDirection);
  float halo = 0.0012 / (1.0016 - sunward);
  vec3 lights = vec3(1.0, 0.9, 0.68) * (smoothstep(0.9988, 0.9991, sunward) + halo * 0.8);
#if NIGHT
  float moon = smoothstep(0.9991, 0.9993, -sunward);
  float bitten = smoothstep(0.9992, 0.9994, dot(direction, normalize(vec3(0.012, 0.008, 0.02) - u_sunDirection)));
  lights += vec3(0.85, 0.9, 1.0) * (moon * (1.0 - 0.92 * bitten) + stars(direction) * (1.0 - moon)) * u_starlight;
#endif
  vec3 sky = v_sky + lights * (smoothstep(0.0, 0.06, direction.y) * u_clarity);

  vec2 overhead = direction.xz * (${CLOUD_HEIGHT / CLOUD_REPEAT} / (abs(direction.y) + 0.04));
  float thickness = textureLod(u_clouds, overhead + u_cloudOffset, 0.0).r;
  vec3 cloud = mix(u_cloudColour, u_zenith, 0.3 * smoothstep(0.58, 0.74, thickness));
  float cover = smoothstep(0.535, 0.6, thickness) * smoothstep(0.02, 0.25, direction.y);
  colour = vec4(mix(sky, cloud, cover * 0.92 * u_clarity), 1.0);
}`;

function paintClouds(): Uint8Array {
  const thickness = new Float32Array(CLOUD_TEXELS ** 2);
  for (const [size, weight] of CLOUD_LAYERS) {
    for (let y = 0; y < CLOUD_TEXELS; y++) {
      for (let x = 0; x < CLOUD_TEXELS; x++) {
        thickness[y * CLOUD_TEXELS + x] += 255 * weight *
          blobs(x, y, size, size, size, CLOUD_TEXELS);
      }
    }
  }
  return new Uint8Array(thickness);
}

/** Sky, sun, moon, stars and clouds, on whatever pixels nothing else has covered. */
export class SkyPass {
  readonly #day: Program;
  readonly #night: Program;
  readonly #clouds: WebGLTexture;

  constructor(private readonly gl: Gl) {
    this.#day = new Program(gl, VERTEX, fragment(false));
    this.#night = new Program(gl, VERTEX, fragment(true));
    this.#clouds = createTexture(gl, {
      internalFormat: gl.R8,
      width: CLOUD_TEXELS,
      height: CLOUD_TEXELS,
      src: paintClouds(),
      minMag: gl.LINEAR,
      auto: false,
    });
  }

  draw({ forward, right, up, spread, position }: View, seconds: number, frame: Uniforms): void {
    (frame.u_starlight ? this.#night : this.#day).use(frame, {
      u_forward: forward,
      u_right: right.map((value) => value * spread[0]),
      u_up: up.map((value) => value * spread[1]),
      u_clouds: this.#clouds,
      u_cloudOffset: [
        (position[0] + seconds * WIND_SPEED) / CLOUD_REPEAT % 1,
        position[2] / CLOUD_REPEAT % 1,
      ],
    });
    drawQuads(this.gl, 0, GRID ** 2);
  }
}
