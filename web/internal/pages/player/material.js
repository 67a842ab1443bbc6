// The part of a glTF material that the shaders use.

/** @import { Glb } from './glb.js' */
/** @import { GltfMaterial, TextureInfo } from './types.js' */

/**
 * @typedef {object} Material
 * @property {number[]} color linear
 * @property {number} roughness
 * @property {number} cutoff 0 unless alpha masks it
 * @property {boolean} blend
 * @property {boolean} doubleSided
 * @property {TextureInfo} [texture]
 */

/** @typedef {{ bitmap: ImageBitmap, wrapS?: number, wrapT?: number, magFilter?: number }} Picture */

/** glTF's own default, white metal, would hide the fingers' shading. @type {GltfMaterial} */
const PLAIN = { pbrMetallicRoughness: { baseColorFactor: [0.62, 0.42, 0.31, 1], roughnessFactor: 0.7 } };

const BLACK = 0.004; // the most that a channel may have and still show nothing
const CLEAREST_GLASS = 0.08; // so that a lens still shows

/**
 * Reads a material as signloop's own renderer does. One that is black but glows has its glow for a colour.
 * @type {(material?: GltfMaterial) => Material}
 */
export function readMaterial(material = PLAIN) {
  const { pbrMetallicRoughness: pbr = {}, emissiveFactor: glow = [0, 0, 0], alphaMode, alphaCutoff = 0.5, doubleSided = false } = material;
  const base = pbr.baseColorFactor ?? [1, 1, 1, 1], glows = Math.max(...base.slice(0, 3)) <= BLACK && Math.max(...glow) > BLACK;
  const [red, green, blue] = glows ? glow : base;
  const { transmissionFactor = 0, transmissionTexture } = material.extensions?.KHR_materials_transmission ?? {};
  const glass = transmissionFactor > 0 && !transmissionTexture, passed = glass ? transmissionFactor * (red + green + blue) / 3 : 0;
  return {
    color: [red, green, blue, base[3] * Math.max(1 - passed, CLEAREST_GLASS)],
    roughness: pbr.roughnessFactor ?? 1,
    cutoff: alphaMode === 'MASK' && !glass ? alphaCutoff : 0,
    blend: alphaMode === 'BLEND' || glass,
    doubleSided,
    texture: glows ? material.emissiveTexture : pbr.baseColorTexture,
  };
}

/** @type {(glb: Glb, texture: number) => Promise<Picture>} */
export async function readPicture(glb, texture) {
  const { textures = [], images = [], samplers = [] } = glb.json, { source = -1, sampler = -1 } = textures[texture];
  const { bufferView, mimeType } = images[source];
  const blob = new Blob([glb.bytes(bufferView)], { type: mimeType });
  return { ...samplers[sampler], bitmap: await createImageBitmap(blob, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' }) };
}
