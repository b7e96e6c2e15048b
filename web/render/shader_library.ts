// GLSL that several passes share. Positions in shaders are relative to the camera.
import { LAMP, LAST_TORCH, PAINT, TORCH } from "../../src/kernel/constants.ts";
import { PAINT_SKIN, SKIN_COUNT } from "./textures/atlas.ts";

export const HEADER = /* glsl */ `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp usampler2D;
precision highp isampler2D;
precision mediump sampler2DArray;
`;

export const SKY_COLOUR = /* glsl */ `
uniform vec3 u_horizon, u_zenith, u_glow, u_sunDirection;

vec3 skyColour(vec3 direction) {
  float height = 1.0 - max(direction.y, 0.0);
  float sunward = max(dot(direction, u_sunDirection), 0.0);
  height *= height;
  sunward *= sunward;
  return mix(u_zenith, u_horizon, height * height) + u_glow * sunward * sunward * (0.3 + 0.7 * height);
}
`;

export const LIGHTING = /* glsl */ `
uniform vec3 u_ambient, u_direct, u_lightDirection;
const vec3 LAMP_COLOUR = vec3(1.2, 0.92, 0.6);
const vec3 CAVE_COLOUR = vec3(0.05, 0.055, 0.075);

// sky and lamp run from 0 to 1.
vec3 lighting(vec3 normal, float sky, float lamp) {
  float facing = 0.83 + 0.17 * normal.y + 0.07 * abs(normal.z);
  float open = sky * sky;
  vec3 daylight = u_ambient * facing * open + u_direct * max(dot(normal, u_lightDirection), 0.0) * open * open;
  vec3 lamplight = LAMP_COLOUR * facing * lamp * (0.25 + 0.75 * lamp);
  return daylight + lamplight * max(1.0 - daylight, 0.12) + CAVE_COLOUR * facing * (1.0 - open);
}
`;

export const SKINS = /* glsl */ `
uniform uvec4 u_skins[${SKIN_COUNT / 4}];

float tileOf(uint state, uint face) {
  uint skin = state < ${PAINT}u ? state : ${PAINT_SKIN}u;
  return float(u_skins[skin >> 2][skin & 3u] >> (face == 3u ? 0u : face == 2u ? 16u : 8u) & 255u);
}

vec3 tintOf(uint state) {
  return state < ${PAINT}u ? vec3(1.0) : vec3(uvec3(state) >> uvec3(8, 4, 0) & 15u) / 15.0;
}

bool glows(uint state) {
  return state == ${LAMP}u || (state >= ${TORCH}u && state <= ${LAST_TORCH}u);
}
`;

export const PART_TABLE = /* glsl */ `
uniform sampler2D u_parts;

struct Corner { vec3 position; vec2 uv; vec3 normal; uint face; };

Corner partCorner(int part, int corner) {
  vec4 own = texelFetch(u_parts, ivec2(corner, part), 0);
  vec4 whole = texelFetch(u_parts, ivec2(4, part), 0);
  // Just inside the tile, or its far edge would wrap round to the near one.
  vec2 uv = vec2(mod(own.w, 32.0), floor(own.w / 32.0)) / 16.0 * 0.998 + 0.001;
  return Corner(own.xyz, uv, whole.xyz, uint(whole.w));
}
`;

/** What every surface hands to its fragments. `way` is `out` or `in`. */
export const surfaceVaryings = (way: string): string => /* glsl */ `
${way} vec3 v_uv, v_position, v_fogColour;
centroid ${way} vec3 v_light;
`;

export const PLACE_VERTEX = /* glsl */ `
uniform mat4 u_viewProjection;

void placeVertex(vec3 position) {
  v_position = position;
  v_fogColour = skyColour(normalize(position + 1e-4));
  gl_Position = u_viewProjection * vec4(position, 1.0);
}
`;

export const FOG = /* glsl */ `
// Where it begins, one over its depth, the weight of height in a distance, and the haze per block.
uniform vec4 u_fog;

vec3 fogged(vec3 colour) {
  float range = length(v_position * vec3(1.0, u_fog.z, 1.0));
  float wall = clamp((range - u_fog.x) * u_fog.y, 0.0, 1.0);
  float haze = range * u_fog.w / (1.0 + range * u_fog.w);
  return mix(colour, v_fogColour, mix(haze, 1.0, wall * wall));
}
`;
