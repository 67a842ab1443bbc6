// An avatar's nodes in one pose.

import { IDENTITY, column, compose, multiply, transform, untransform } from './math.js';

/** @import { Body, Gltf, Side, Vec3 } from './types.js' */

/** @type {Side[]} */
export const SIDES = ['right', 'left'];

const DIGITS = ['Thumb', 'Index', 'Middle', 'Ring', 'Little'];

/** @param {string} digit */
const segmentsOf = (digit) => (digit === 'Thumb' ? ['Metacarpal', 'Proximal', 'Distal'] : ['Proximal', 'Intermediate', 'Distal']);

export class Skeleton {
  /** @param {Gltf} json @param {Body} body */
  constructor(json, body) {
    this.nodes = json.nodes ?? [];
    this.body = body;
    /** The scene's nodes, parents first. */
    this.order = [...(json.scenes?.[json.scene ?? 0].nodes ?? [])];
    this.parents = this.nodes.map(() => -1);
    for (const node of this.order) {
      for (const child of this.nodes[node].children ?? []) {
        this.parents[child] = node;
        this.order.push(child);
      }
    }
    /** @type {Record<string, number[]>[]} */
    this.unposed = this.nodes.map((node) => ({
      translation: node.translation ?? [0, 0, 0],
      rotation: node.rotation ?? [0, 0, 0, 1],
      scale: node.scale ?? [1, 1, 1],
      weights: node.weights ?? json.meshes?.[node.mesh ?? -1]?.weights ?? [],
    }));
    /** Each node's properties, by the names that an animation's channels use. */
    this.local = this.unposed;
    this.world = this.nodes.map(() => Float64Array.from(IDENTITY));
    this.pose(() => {});
    this.hands = { right: this.#probes('right'), left: this.#probes('left') };
  }

  /** @param {(local: Record<string, number[]>[]) => void} move replaces the properties that differ from the file's */
  pose(move) {
    this.local = this.unposed.map((properties) => ({ ...properties }));
    move(this.local);
    for (const node of this.order) {
      const { translation, rotation, scale } = this.local[node];
      const local = this.nodes[node].matrix ?? compose(translation, rotation, scale);
      multiply(this.world[node], this.world[this.parents[node]] ?? IDENTITY, local);
    }
  }

  /**
   * Returns a hand's 21 points in MediaPipe's order, as `signloop trace` does.
   * @param {Side} side
   */
  landmarks(side) {
    return this.hands[side].map(({ node, point }) => transform(this.world[node], point));
  }

  /** @param {string} bone */
  joint(bone) {
    return column(this.world[this.body.bones[bone]], 3);
  }

  /** @type {(side: Side) => { node: number, point: Vec3 }[]} */
  #probes(side) {
    const { bones, tips } = this.body, wrist = bones[`${side}Hand`];
    /** @type {Vec3} */
    const point = [0, 0, 0];
    return [{ node: wrist, point }, ...DIGITS.flatMap((digit, d) => {
      let node = wrist; // a bone that the rig lacks sits at its parent
      const joints = segmentsOf(digit).map((segment) => ({ node: (node = bones[side + digit + segment] ?? node), point }));
      return [...joints, { node, point: untransform(this.world[node], tips[side][d]) }];
    })];
  }
}
