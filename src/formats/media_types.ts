/** The formats that a box can be exported in, by their file name extensions. */
export const MEDIA_TYPES = {
  vox: "application/octet-stream",
  schem: "application/octet-stream",
  glb: "model/gltf-binary",
};

export type Format = keyof typeof MEDIA_TYPES;
export const FORMATS = Object.keys(MEDIA_TYPES) as Format[];
