// The parts of glTF 2.0 that the player reads, and what signloop's exports add to it as extras.

export type Vec3 = [number, number, number];
export type Side = 'right' | 'left';

export interface Gltf {
  scene?: number;
  scenes?: { nodes?: number[]; extras?: { signloop?: Body } }[];
  nodes?: GltfNode[];
  meshes?: { primitives: Primitive[]; weights?: number[] }[];
  skins?: { joints: number[]; inverseBindMatrices?: number }[];
  materials?: GltfMaterial[];
  textures?: { source?: number; sampler?: number }[];
  samplers?: { wrapS?: number; wrapT?: number; magFilter?: number }[];
  images?: { bufferView: number; mimeType: string }[];
  animations?: GltfAnimation[];
  accessors: Accessor[];
  bufferViews: { byteOffset?: number; byteLength: number; byteStride?: number }[];
  extensionsRequired?: string[];
}

export interface GltfNode {
  children?: number[];
  mesh?: number;
  skin?: number;
  matrix?: number[];
  translation?: number[];
  rotation?: number[];
  scale?: number[];
  weights?: number[];
}

export interface Primitive {
  attributes: Record<string, number | undefined>;
  targets?: Record<string, number | undefined>[];
  indices?: number;
  material?: number;
  mode?: number;
  /** The kind is absent for the body. */
  extras?: { signloopKind?: string };
}

export interface TextureInfo {
  index: number;
  texCoord?: number;
  extensions?: { KHR_texture_transform?: { offset?: number[]; scale?: number[]; rotation?: number; texCoord?: number } };
}

export interface GltfMaterial {
  pbrMetallicRoughness?: { baseColorFactor?: number[]; baseColorTexture?: TextureInfo; roughnessFactor?: number };
  emissiveFactor?: number[];
  emissiveTexture?: TextureInfo;
  extensions?: { KHR_materials_transmission?: { transmissionFactor?: number; transmissionTexture?: TextureInfo } };
  alphaMode?: string;
  alphaCutoff?: number;
  doubleSided?: boolean;
}

export interface Stored {
  bufferView?: number;
  byteOffset?: number;
}

export interface Accessor extends Stored {
  componentType: number;
  normalized?: boolean;
  count: number;
  type: string;
  sparse?: { count: number; indices: Stored & { componentType: number }; values: Stored };
}

export interface GltfAnimation {
  name?: string;
  channels: { sampler: number; target: { node: number; path: string } }[];
  samplers: { input: number; output: number }[];
  extras?: { text?: string; duration?: number; warnings?: string[]; signs?: Sign[] };
}

/** What signloop measured of an avatar. Points are in metres, without any animation. */
export interface Body {
  version: number;
  figure: { waist: Vec3; neck: Vec3; crown: Vec3 };
  /** Nodes by the bones' names in mapping files. */
  bones: Record<string, number>;
  tips: Record<Side, Vec3[]>;
  fingerRadius: number;
}

/** The stroke of a sign or a letter, in seconds. */
export interface Sign {
  gloss: string;
  kind?: string;
  start: number;
  end: number;
  /** The UTF-8 bytes of the text that it translates. */
  source?: [number, number];
  /** Its place in the gloss, from 0. The letters of a spelled word share one. */
  word?: number;
}

/** A ring round a point of the signer's space, from one second to another. */
export interface Mark {
  at: Vec3;
  start: number;
  end: number;
  label?: string;
}

/** English, or a clip's name; the body of POST /v1/export; or an exported GLB. */
export type Sentence = string | Record<string, unknown> | ArrayBuffer;

declare global {
  /** The shaders and the style sheet by file name. The service writes it at the top of signloop.js. */
  const FILES: Record<string, string>;
  /**
   * The camera and the light of signloop's own pictures, written there too. The front view is `tall` and has its
   * `middle` above the waist in heights from waist to crown. The other lengths are in heights of that view.
   */
  const STAGE: { tall: number; middle: number; focal: number; sideRoom: number; key: Vec3; shadowSize: number; shadowReach: number };
}
