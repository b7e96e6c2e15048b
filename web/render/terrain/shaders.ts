// The quad's layout is in assembly/shared.ts.
import {
  FOG,
  LIGHTING,
  PART_TABLE,
  PLACE_VERTEX,
  SKINS,
  SKY_COLOUR,
  surfaceVaryings,
} from "../shader_library.ts";
import { PAGE_BITS, ROW_BITS } from "./arena.ts";

/** Shared with the far view, whose quads are kept in the same way. */
export const ARENA_ACCESS = /* glsl */ `
uniform usampler2D u_quads;
uniform isampler2D u_pages;
uniform ivec3 u_cameraChunk;
uniform vec3 u_cameraInChunk;

ivec2 texelOf(int index) {
  return ivec2(index & ${(1 << ROW_BITS) - 1}, index >> ${ROW_BITS});
}

uvec3 quadWords() {
  return texelFetch(u_quads, texelOf(gl_VertexID >> 2), 0).xyz;
}

ivec4 quadPage() {
  return texelFetch(u_pages, texelOf(gl_VertexID >> ${2 + PAGE_BITS}), 0);
}

vec3 axisOf(uint face) {
  return vec3(equal(uvec3(face >> 1), uvec3(0, 1, 2)));
}

// This vertex's corner of a face, along u and v, going anticlockwise as seen from outside.
vec2 faceCorner(uint face, int firstCorner) {
  int turn = gl_VertexID + firstCorner;
  vec2 corner = vec2((turn + 1) >> 1 & 1, turn >> 1 & 1);
  return (face & 1u) == 1u ? corner : corner.yx;
}
`;

const VERTEX_START = /* glsl */ `
${surfaceVaryings("out")} ${SKY_COLOUR} ${LIGHTING} ${SKINS} ${PLACE_VERTEX} ${ARENA_ACCESS}

struct Quad { vec3 cell; vec3 origin; uint extent, state, shades, face, light; vec3 u, v, axis, normal; };

Quad fetchQuad() {
  uvec3 words = quadWords();
  ivec3 chunk = quadPage().xyz;
  uint face = words.y >> 24 & 7u;
  vec3 axis = axisOf(face);
  return Quad(
    vec3(uvec3(words.x) >> uvec3(0, 5, 10) & 31u), vec3((chunk - u_cameraChunk) * 32) - u_cameraInChunk,
    words.x >> 15, words.y & 65535u, words.y >> 16 & 255u, face, words.z,
    axis.zxy, axis.yzx, axis, axis * (float(face & 1u) * 2.0 - 1.0));
}

const uvec4 CORNERS = uvec4(0, 1, 2, 3);
vec4 shadesOf(Quad quad) {
  return vec4((uvec4(quad.shades) >> CORNERS & 1u) | (uvec4(quad.shades) >> CORNERS + 3u & 2u));
}

// The weight of each of the quad's corners at a point of it.
vec4 cornerWeights(vec2 at) {
  return vec4(1.0 - at.x, at.x, 1.0 - at.x, at.x) * vec4(1.0 - at.yy, at.yy);
}

vec3 lightAt(Quad quad, vec3 normal, vec4 weights, float shade) {
  if (glows(quad.state)) return vec3(1.0);
  uvec4 bytes = uvec4(quad.light) >> CORNERS * 8u;
  float sky = dot(vec4(bytes & 15u), weights) / 15.0;
  float lamp = dot(vec4(bytes >> 4 & 15u), weights) / 15.0;
  return lighting(normal, sky, lamp) * (1.0 - 0.15 * shade) * tintOf(quad.state);
}

vec3 facePoint(Quad quad, vec2 corner) {
  vec3 size = vec3(uvec3(quad.extent) >> uvec3(0, 5, 10) & 31u) + 1.0;
  return quad.cell + size * (quad.u * corner.x + quad.v * corner.y + max(quad.normal, 0.0));
}

vec2 projected(Quad quad, vec3 point) {
  return quad.axis.y > 0.0 ? point.xz : vec2(quad.axis.x > 0.0 ? point.z : point.x, -point.y);
}
`;

const FRAGMENT_START = /* glsl */ `
${surfaceVaryings("in")} ${FOG}
uniform sampler2DArray u_tiles;
out vec4 colour;
`;

export const CUBE_SHADERS = [
  /* glsl */ `${VERTEX_START}
uniform float u_overlap;

void main() {
  Quad quad = fetchQuad();
  vec4 shades = shadesOf(quad);
  // The diagonal is put through the lighter pair of corners, or shade would smear along it.
  vec2 corner = faceCorner(quad.face, int(shades.x + shades.w > shades.y + shades.z));
  vec4 weights = cornerWeights(corner);
  vec3 point = facePoint(quad, corner);
  v_uv = vec3(projected(quad, point), tileOf(quad.state, quad.face));
  v_light = lightAt(quad, quad.normal, weights, dot(shades, weights));

  // Where merged quads meet in a T, rounding opens pinholes. Each grows by a sliver of a pixel,
  // which takes more of its plane the flatter that is seen.
  vec3 position = quad.origin + point;
  float range = length(position);
  float slant = min(range / max(abs(dot(position, quad.axis)), 1e-3), 24.0);
  vec2 outward = corner * 2.0 - 1.0;
  placeVertex(position + (quad.u * outward.x + quad.v * outward.y) * min(range * slant * u_overlap, 0.04));
}`,
  /* glsl */ `${FRAGMENT_START}
void main() {
  colour = vec4(fogged(texture(u_tiles, v_uv).rgb * v_light), 1.0);
}`,
] as const;

export const MODEL_SHADERS = [
  /* glsl */ `${VERTEX_START} ${PART_TABLE}
void main() {
  Quad quad = fetchQuad();
  Corner corner = partCorner(int(quad.extent), gl_VertexID & 3);
  vec4 weights = cornerWeights(vec2(dot(corner.position, quad.u), dot(corner.position, quad.v)));
  v_uv = vec3(corner.uv, tileOf(quad.state, quad.face));
  v_light = lightAt(quad, corner.normal, weights, dot(shadesOf(quad), weights));
  placeVertex(quad.origin + quad.cell + corner.position);
}`,
  /* glsl */ `${FRAGMENT_START}
void main() {
  vec4 texel = texture(u_tiles, v_uv);
  if (texel.a < 0.4) discard;
  colour = vec4(fogged(texel.rgb * v_light), 1.0);
}`,
] as const;

/** Shared with the far view, so that near and far water meet without a seam. */
export const WATER_SURFACE = /* glsl */ `
uniform float u_seconds;
uniform vec3 u_lightDirection, u_direct;

// Returns the colour and the opacity. The sky shows in water, the more so the flatter it is seen.
vec4 waterSurface(vec3 body, float daylit, float ripple) {
  vec3 ray = normalize(v_position);
  float glancing = 1.0 - abs(ray.y);
  glancing *= glancing;
  float mirror = (0.04 + 0.5 * glancing * glancing + ripple * glancing) * daylit;
  float glint = smoothstep(0.985, 1.0, dot(ray * vec3(1.0, -1.0, 1.0), u_lightDirection) + ripple * 0.1);
  return vec4(fogged(mix(body, v_fogColour, mirror) + u_direct * glint * daylit), 0.56 + 0.42 * glancing);
}
`;

export const WATER_SHADERS = [
  /* glsl */ `${VERTEX_START}
out float v_daylit;

void main() {
  Quad quad = fetchQuad();
  vec2 corner = faceCorner(quad.face, 0);
  vec4 weights = cornerWeights(corner);
  vec3 point = facePoint(quad, corner);
  point.y -= vec4(0.0, 0.12, 0.45, 0.8)[int(dot(shadesOf(quad), weights))];
  v_uv = vec3(projected(quad, point), tileOf(quad.state, quad.face));
  v_light = lightAt(quad, quad.normal, weights, 0.0);
  v_daylit = quad.axis.y * float(quad.light & 15u) / 15.0;
  placeVertex(quad.origin + point);
}`,
  /* glsl */ `${FRAGMENT_START} ${WATER_SURFACE}
in float v_daylit;

void main() {
  // Two copies drift past each other, at scales that both repeat within a chunk.
  vec3 fine = texture(u_tiles, v_uv - vec3(0.0, u_seconds * 0.125, 0.0)).rgb;
  vec3 broad = texture(u_tiles, vec3(v_uv.xy * 0.25 + u_seconds * 0.015625, v_uv.z)).rgb;
  colour = waterSurface((fine + broad) * 0.5 * v_light, v_daylit, fine.b - broad.b);
}`,
] as const;
