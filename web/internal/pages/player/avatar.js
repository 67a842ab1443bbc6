// An exported avatar, laid out for the GPU: every mesh in one run of vertices, skinned by one palette of matrices.

import { Clip } from './clip.js';
import { readMaterial, readPicture } from './material.js';
import { IDENTITY, determinant, multiply, transform, vectorAt } from './math.js';
import { Mesh, hasTriangles } from './mesh.js';
import { Skeleton } from './skeleton.js';

/** @import { Glb } from './glb.js' */
/** @import { Material, Picture } from './material.js' */
/** @import { Body, Vec3 } from './types.js' */

/**
 * @typedef {object} Part A mesh as one node shows it. Its indices list the hands, then what else casts shadows, then the rest.
 * @property {Mesh} mesh
 * @property {Material} material
 * @property {number} node
 * @property {Vec3} middle one of its points at rest; of middling depth, if it is blended
 * @property {number} firstVertex
 * @property {number} firstJoint
 * @property {number} firstIndex
 * @property {number[]} ends how many indices there are up to the end of each of the three
 */

export const HANDS = 0, CASTERS = 1, EVERYTHING = 2;

const BODY_VERSION = 1;

export class Avatar {
  /** @type {Part[]} */
  parts = [];
  /** @type {number[]} */
  indices = [];
  /** @type {{ node: number, inverseBind: number[] | Float32Array }[]} */
  joints = [];
  /** By the index of the glTF texture. @type {Map<number, Picture>} */
  pictures = new Map();
  vertexCount = 0;

  /** @param {Glb} glb */
  static async read(glb) {
    const { scenes, scene = 0, meshes } = glb.json, body = scenes?.[scene].extras?.signloop;
    if (!body || !meshes) throw new Error('The file holds no avatar that this player knows. Make it with signloop export.');
    if (body.version !== BODY_VERSION) throw new Error('The file is from a later signloop. Use the signloop.js that came with it.');
    const avatar = new Avatar(glb, body);
    const textures = new Set(avatar.parts.flatMap(({ mesh, material }) => (mesh.uvs && material.texture ? [material.texture.index] : [])));
    await Promise.all([...textures].map(async (texture) => avatar.pictures.set(texture, await readPicture(glb, texture))));
    return avatar;
  }

  /** @param {Glb} glb @param {Body} body */
  constructor(glb, body) {
    const { nodes = [], meshes = [], materials = [], animations = [] } = glb.json;
    this.glb = glb;
    this.body = body;
    this.clips = animations.map((animation) => new Clip(glb, animation));
    const skeleton = new Skeleton(glb.json, body), groups = groupNodes(skeleton);
    /** Where each skin starts in the palette. @type {number[]} */
    const skinStarts = [];
    for (const node of skeleton.order) {
      const { mesh, skin } = nodes[node];
      if (mesh === undefined) continue;
      const firstJoint = skin === undefined
        ? this.joints.push({ node, inverseBind: IDENTITY }) - 1
        : skinStarts[skin] ??= this.#addSkin(skin);
      const { node: carrier, inverseBind } = this.joints[firstJoint];
      const toWorld = multiply(new Float64Array(16), skeleton.world[carrier], inverseBind);
      for (const primitive of meshes[mesh].primitives.filter(hasTriangles)) {
        const material = readMaterial(materials[primitive.material ?? -1]);
        this.#addPart({ mesh: new Mesh(glb, primitive, material, skin !== undefined), material, node, firstJoint }, groups, toWorld);
      }
    }
  }

  /** Each player poses a skeleton of its own. */
  newSkeleton() {
    return new Skeleton(this.glb.json, this.body);
  }

  /** @param {Skeleton} skeleton */
  palette(skeleton) {
    const palette = new Float32Array(16 * this.joints.length);
    this.joints.forEach(({ node, inverseBind }, i) => multiply(palette.subarray(16 * i), skeleton.world[node], inverseBind));
    return palette;
  }

  /** @param {number} index */
  #addSkin(index) {
    const { joints, inverseBindMatrices } = (this.glb.json.skins ?? [])[index], first = this.joints.length;
    const matrices = inverseBindMatrices === undefined ? undefined : this.glb.floats(inverseBindMatrices);
    this.joints.push(...joints.map((node, i) => ({ node, inverseBind: matrices?.subarray(16 * i, 16 * i + 16) ?? IDENTITY })));
    return first;
  }

  /** @param {Pick<Part, 'mesh' | 'material' | 'node' | 'firstJoint'>} part @param {number[]} groups @param {Float64Array} toWorld */
  #addPart(part, groups, toWorld) {
    const { mesh, material, firstJoint } = part, firstVertex = this.vertexCount, firstIndex = this.indices.length;
    const mirrored = determinant(toWorld) < 0;
    /** @param {number} vertex */
    const place = (vertex) => transform(toWorld, vectorAt(mesh.shape, 2 * vertex));
    if (material.blend) { // back to front, for the view that matters most
      const depths = Float32Array.from({ length: mesh.count }, (_, vertex) => place(vertex)[2]);
      mesh.triangles.sort(([a, b, c], [d, e, f]) => depths[a] + depths[b] + depths[c] - depths[d] - depths[e] - depths[f]);
    }
    const grouped = mesh.triangles.map(([vertex]) => {
      const weights = mesh.weights.subarray(4 * vertex, 4 * vertex + 4);
      return groups[this.joints[firstJoint + mesh.joints[4 * vertex + weights.indexOf(Math.max(...weights))]].node];
    });
    const ends = [HANDS, CASTERS, EVERYTHING].map((group) => {
      mesh.triangles.forEach(([a, b, c], i) => {
        if (grouped[i] === group) this.indices.push(firstVertex + a, firstVertex + (mirrored ? c : b), firstVertex + (mirrored ? b : c));
      });
      return this.indices.length - firstIndex;
    });
    this.parts.push({ ...part, firstVertex, firstIndex, ends, middle: place(mesh.triangles[mesh.triangles.length >> 1]?.[0] ?? 0) });
    this.vertexCount += mesh.count;
  }
}

/**
 * Says of each node whether it is of a hand, of an arm or the head, or of neither.
 * @param {Skeleton} skeleton
 */
function groupNodes({ body, nodes, order, parents }) {
  const groups = nodes.map(() => EVERYTHING);
  for (const [bone, node] of Object.entries(body.bones)) {
    if (/Hand|Thumb|Index|Middle|Ring|Little/.test(bone)) groups[node] = HANDS;
    else if (/Arm|head/.test(bone)) groups[node] = CASTERS;
  }
  for (const node of order) groups[node] = Math.min(groups[node], groups[parents[node]] ?? EVERYTHING);
  return groups;
}
