// Reads one primitive's vertices and triangles, filling in what the file leaves out.

import { cross, minus, plus, unit, vectorAt } from './math.js';

/** @import { Glb } from './glb.js' */
/** @import { Material } from './material.js' */
/** @import { Primitive, TextureInfo } from './types.js' */

/**
 * @typedef {object} Morph The vertices that a target moves, and for each its change of position and of normal.
 * @property {number[]} vertices
 * @property {number[]} changes
 */

const TRIANGLES = 4, STRIP = 5, FAN = 6;

/** @param {Primitive} primitive */
export const hasTriangles = ({ mode = TRIANGLES, attributes }) => mode >= TRIANGLES && attributes.POSITION !== undefined;

export class Mesh {
  /** @type {Morph[]} */
  #morphs = [];

  /** @param {Glb} glb @param {Primitive} primitive @param {Material} material @param {boolean} skinned */
  constructor(glb, primitive, material, skinned) {
    this.glb = glb;
    this.targets = primitive.targets ?? [];
    /** Whether its hands are skin, and not a cuff or a toon outline. */
    this.outlined = (primitive.extras?.signloopKind ?? 'hard') === 'hard';
    /** @param {string} name */
    const read = (name) => {
      const accessor = primitive.attributes[name];
      return accessor === undefined ? undefined : glb.floats(accessor);
    };
    const positions = read('POSITION') ?? new Float32Array();
    const count = this.count = positions.length / 3;
    this.triangles = readTriangles(glb, primitive, count);
    const normals = read('NORMAL') ?? smoothNormals(positions, this.triangles);
    /** A position and a normal for each vertex. */
    this.shape = new Float32Array(6 * count).map((_, i) => (i % 6 < 3 ? positions : normals)[3 * Math.floor(i / 6) + i % 3]);

    this.joints = (skinned && read('JOINTS_0')) || new Float32Array(4 * count);
    const weights = (skinned && read('WEIGHTS_0')) || new Float32Array(4 * count);
    this.weights = weights.map((weight, i) => {
      const first = i - i % 4, sum = weights[first] + weights[first + 1] + weights[first + 2] + weights[first + 3];
      return sum > 0 ? weight / sum : Number(i === first);
    });

    const tints = read('COLOR_0'), width = tints ? tints.length / count : 0;
    this.colors = new Float32Array(4 * count)
      .map((_, i) => material.color[i % 4] * (tints && i % 4 < width ? tints[(i >> 2) * width + i % 4] : 1));
    this.uvs = material.texture && readUVs(read, material.texture);
  }

  /**
   * Returns the shape under some morph weights. A target is read when it is first used, since most never are.
   * @param {number[]} weights
   */
  morphed(weights) {
    const shape = this.shape.slice();
    this.targets.forEach((target, t) => {
      const weight = weights[t];
      if (!weight) return;
      const { vertices, changes } = this.#morphs[t] ??= this.#readMorph(target);
      for (let i = 0; i < vertices.length; i++) {
        for (let c = 0; c < 6; c++) shape[6 * vertices[i] + c] += weight * changes[6 * i + c];
      }
    });
    return shape;
  }

  /** @param {Record<string, number | undefined>} target */
  #readMorph(target) {
    const [offsets, turns] = [target.POSITION, target.NORMAL]
      .map((accessor) => (accessor === undefined ? new Float32Array(3 * this.count) : this.glb.floats(accessor)));
    /** @type {Morph} */
    const morph = { vertices: [], changes: [] };
    for (let v = 0; v < this.count; v++) {
      const change = [...vectorAt(offsets, v), ...vectorAt(turns, v)];
      if (change.some(Boolean)) {
        morph.vertices.push(v);
        morph.changes.push(...change);
      }
    }
    return morph;
  }
}

/** @type {(glb: Glb, primitive: Primitive, count: number) => number[][]} */
function readTriangles(glb, { indices, mode = TRIANGLES }, count) {
  const list = indices === undefined ? Array.from({ length: count }, (_, i) => i) : glb.floats(indices);
  return Array.from({ length: mode === TRIANGLES ? list.length / 3 : list.length - 2 }, (_, i) => {
    if (mode === STRIP) return [list[i], list[i + 1 + i % 2], list[i + 2 - i % 2]];
    return mode === FAN ? [list[i + 1], list[i + 2], list[0]] : vectorAt(list, i);
  });
}

/** @param {Float32Array} positions @param {number[][]} triangles */
function smoothNormals(positions, triangles) {
  const normals = new Float32Array(positions.length);
  for (const corners of triangles) {
    const [a, b, c] = corners.map((v) => vectorAt(positions, v)), face = cross(minus(b, a), minus(c, a));
    for (const v of corners) normals.set(plus(vectorAt(normals, v), face), 3 * v);
  }
  for (let v = 0; 3 * v < normals.length; v++) normals.set(unit(vectorAt(normals, v)), 3 * v);
  return normals;
}

/** @param {(name: string) => Float32Array | undefined} read @param {TextureInfo} texture */
function readUVs(read, texture) {
  const { offset = [0, 0], scale = [1, 1], rotation = 0, texCoord = texture.texCoord ?? 0 } = texture.extensions?.KHR_texture_transform ?? {};
  const uvs = read(`TEXCOORD_${texCoord}`), sin = Math.sin(rotation), cos = Math.cos(rotation);
  return uvs?.map((_, i) => {
    const u = uvs[i & ~1] * scale[0], v = uvs[i | 1] * scale[1];
    return i % 2 ? cos * v - sin * u + offset[1] : cos * u + sin * v + offset[0];
  });
}
