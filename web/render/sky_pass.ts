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

const VERTEX = /* glsl */ `
uniform vec3 u_forward, u_right, u_up;
out vec3 v_direction;

void main() {
  vec2 corner = vec2((gl_VertexID + 1) >> 1 & 1, gl_VertexID >> 1) * 2.0 - 1.0;
  v_direction = u_forward + u_right * corner.x + u_up * corner.y;
  gl_Position = vec4(corner, 1.0, 1.0);
}`;

const FRAGMENT = /* glsl */ `
${SKY_COLOUR}
uniform sampler2D u_clouds;
uniform vec3 u_cloudColour;
uniform vec2 u_cloudOffset;
uniform float u_clarity, u_starlight;
in vec3 v_direction;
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
  vec3 sky = skyColour(direction);
  float risen = smoothstep(0.0, 0.06, direction.y) * u_clarity;
  if (risen > 0.0) {
    float sunward = dot(direction, u_sunDirection);
    float halo = 0.0012 / (1.0016 - sunward);
    sky += vec3(1.0, 0.9, 0.68) * (smoothstep(0.9988, 0.9991, sunward) + halo * 0.8) * risen;
    if (u_starlight > 0.0) {
      float moon = smoothstep(0.9991, 0.9993, -sunward);
      float bitten = smoothstep(0.9992, 0.9994, dot(direction, normalize(vec3(0.012, 0.008, 0.02) - u_sunDirection)));
      sky += vec3(0.85, 0.9, 1.0) * (moon * (1.0 - 0.92 * bitten) + stars(direction) * (1.0 - moon)) * risen * u_starlight;
    }
    vec2 overhead = direction.xz / (direction.y + 0.04) * ${
  (CLOUD_HEIGHT / CLOUD_REPEAT).toFixed(6)
};
    float thickness = textureLod(u_clouds, overhead + u_cloudOffset, 0.0).r;
    vec3 cloud = mix(u_cloudColour, mix(u_cloudColour, u_zenith, 0.3), smoothstep(0.58, 0.74, thickness));
    sky = mix(sky, cloud, smoothstep(0.535, 0.6, thickness) * smoothstep(0.02, 0.25, direction.y) * 0.92 * u_clarity);
  }
  colour = vec4(sky, 1.0);
}`;

/** Sky, sun, moon, stars and clouds, on whatever pixels nothing else has covered. */
export class SkyPass {
  readonly #program: Program;
  readonly #clouds: WebGLTexture;

  constructor(private readonly gl: Gl) {
    this.#program = new Program(gl, VERTEX, FRAGMENT);
    const src = Uint8Array.from({ length: CLOUD_TEXELS ** 2 }, (_, index) => {
      const layer = (size: number) =>
        blobs(
          index % CLOUD_TEXELS,
          Math.floor(index / CLOUD_TEXELS),
          size,
          size,
          size,
          CLOUD_TEXELS,
        );
      return 255 *
        (layer(32) * 0.2 + layer(16) * 0.32 + layer(8) * 0.24 + layer(4) * 0.14 + layer(2) * 0.1);
    });
    this.#clouds = createTexture(gl, {
      internalFormat: gl.R8,
      width: CLOUD_TEXELS,
      height: CLOUD_TEXELS,
      src,
      minMag: gl.LINEAR,
      auto: false,
    });
  }

  draw({ forward, right, up, spread, position }: View, seconds: number, frame: Uniforms): void {
    this.#program.use(frame, {
      u_forward: forward,
      u_right: right.map((value) => value * spread[0]),
      u_up: up.map((value) => value * spread[1]),
      u_clouds: this.#clouds,
      u_cloudOffset: [
        (position[0] + seconds * WIND_SPEED) / CLOUD_REPEAT % 1,
        position[2] / CLOUD_REPEAT % 1,
      ],
    });
    drawQuads(this.gl, 0, 1);
  }
}
