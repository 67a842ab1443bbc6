// One signed sentence: its keys, and what is being signed when.

/** @import { Glb } from './glb.js' */
/** @import { GltfAnimation } from './types.js' */

export class Clip {
  /** @param {Glb} glb @param {GltfAnimation} animation */
  constructor(glb, { name = '', channels, samplers, extras = {} }) {
    this.tracks = channels.map(({ sampler, target }) => ({
      ...target, times: glb.floats(samplers[sampler].input), values: glb.floats(samplers[sampler].output),
    }));
    this.name = name;
    this.text = extras.text ?? name;
    this.signs = extras.signs ?? [];
    this.warnings = extras.warnings ?? [];
    this.duration = extras.duration ?? Math.max(0, ...this.tracks.map(({ times }) => times[times.length - 1]));
  }

  /**
   * Writes the animated properties at a time into each node's record.
   * @param {number} time @param {Record<string, number[]>[]} local
   */
  sample(time, local) {
    for (const { node, path, times, values } of this.tracks) {
      if (!local[node]) throw new Error('The signing was made for another avatar.');
      const early = keyAt(times, time), late = Math.min(early + 1, times.length - 1), width = values.length / times.length;
      const share = late > early ? Math.max(0, (time - times[early]) / (times[late] - times[early])) : 0;
      const from = values.subarray(early * width, (early + 1) * width), to = values.subarray(late * width, (late + 1) * width);
      const [kept, taken] = path === 'rotation' ? slerpWeights(from, to, share) : [1 - share, share];
      local[node][path] = Array.from(from, (x, i) => kept * x + taken * to[i]);
    }
  }

  /**
   * Returns the index of the sign on show, or -1. A sign is on show from halfway through the move that leads to it.
   * @param {number} time
   */
  signAt(time) {
    const margin = 0.15; // seconds before the first stroke and after the last
    return this.signs.findIndex((sign, i) => {
      const next = this.signs[i + 1];
      return time >= this.signs[0].start - margin && time < (next ? (sign.end + next.start) / 2 : sign.end + margin);
    });
  }
}

/**
 * Returns the last key that is not after a time, or the first.
 * @param {Float32Array} times @param {number} time
 */
function keyAt(times, time) {
  let low = 0;
  for (let high = times.length - 1; low < high;) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * Returns the shares of two quaternions that turn evenly from one to the other, the short way.
 * @param {Float32Array} from @param {Float32Array} to @param {number} share
 */
function slerpWeights(from, to, share) {
  const cos = from[0] * to[0] + from[1] * to[1] + from[2] * to[2] + from[3] * to[3], way = cos < 0 ? -1 : 1;
  if (cos * way > 0.99999) return [1 - share, way * share];
  const angle = Math.acos(cos * way), sin = Math.sin(angle);
  return [Math.sin((1 - share) * angle) / sin, way * Math.sin(share * angle) / sin];
}
