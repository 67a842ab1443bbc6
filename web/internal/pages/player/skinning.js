// Keeps an avatar's vertices on the GPU, and poses them there.

import { dot, minus, plus } from './math.js';
import { Program, UNITS, newTexture } from './program.js';
import { SIDES } from './skeleton.js';

/** @import { Avatar, Part } from './avatar.js' */
/** @import { Skeleton } from './skeleton.js' */
/** @import { Vec3 } from './types.js' */

const FLOAT_BYTES = 4;
const SHAPE_FLOATS = 6; // position and normal
const POSED_FLOATS = 7; // and openness

export class Skinning {
  /** The morph weights that each part's vertices now have. @type {Map<Part, string>} */
  #morphed = new Map();

  /** @param {WebGL2RenderingContext} gl @param {Avatar} avatar */
  constructor(gl, avatar) {
    this.gl = gl;
    this.avatar = avatar;
    this.program = new Program(gl, { vertex: 'skin.vert', captured: ['position', 'normal', 'openness'] });
    newTexture(gl, UNITS.palette, [[gl.TEXTURE_MIN_FILTER, gl.NEAREST], [gl.TEXTURE_MAG_FILTER, gl.NEAREST]]);

    this.rest = gl.createVertexArray();
    gl.bindVertexArray(this.rest);
    this.shapes = this.#attributes(0, [3, 3], ({ mesh }) => mesh.shape);
    this.#attributes(2, [4], ({ mesh, firstJoint }) => mesh.joints.map((joint) => firstJoint + joint));
    this.#attributes(3, [4], ({ mesh }) => mesh.weights);

    this.posed = gl.createVertexArray();
    gl.bindVertexArray(this.posed);
    this.posedBuffer = this.#attributes(0, [3, 3, POSED_FLOATS - SHAPE_FLOATS], () => []);
    this.#attributes(3, [2], ({ mesh }) => mesh.uvs ?? []);
    this.#attributes(4, [4], ({ mesh }) => mesh.colors);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, Uint32Array.from(avatar.indices), gl.STATIC_DRAW);
  }

  /**
   * Makes one buffer of interleaved attributes, from a location on.
   * @param {number} location @param {number[]} widths @param {(part: Part) => ArrayLike<number>} valuesOf
   * @returns {WebGLBuffer}
   */
  #attributes(location, widths, valuesOf) {
    const { gl, avatar } = this, stride = widths.reduce((sum, width) => sum + width), buffer = gl.createBuffer();
    const values = new Float32Array(stride * avatar.vertexCount);
    for (const part of avatar.parts) values.set(valuesOf(part), stride * part.firstVertex);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bufferData(gl.ARRAY_BUFFER, values, location ? gl.STATIC_DRAW : gl.DYNAMIC_DRAW);
    let offset = 0;
    widths.forEach((width, i) => {
      gl.enableVertexAttribArray(location + i);
      gl.vertexAttribPointer(location + i, width, gl.FLOAT, false, FLOAT_BYTES * stride, FLOAT_BYTES * offset);
      offset += width;
    });
    return buffer;
  }

  /**
   * Poses the vertices, and leaves them bound for drawing.
   * @param {Skeleton} skeleton
   */
  pose(skeleton) {
    const { gl, avatar, program } = this;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.shapes);
    for (const part of avatar.parts) {
      const { weights } = skeleton.local[part.node];
      if (!part.mesh.targets.length || this.#morphed.get(part) === weights.join()) continue;
      this.#morphed.set(part, weights.join());
      gl.bufferSubData(gl.ARRAY_BUFFER, FLOAT_BYTES * SHAPE_FLOATS * part.firstVertex, part.mesh.morphed(weights));
    }
    gl.activeTexture(gl.TEXTURE0 + UNITS.palette);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, 4, avatar.joints.length, 0, gl.RGBA, gl.FLOAT, avatar.palette(skeleton));

    program.use();
    const hands = SIDES.map((side) => occluder(skeleton.landmarks(side), avatar.body.fingerRadius));
    gl.uniform4fv(program.uniform('capsules'), hands.flatMap((hand) => hand.capsules));
    gl.uniform4fv(program.uniform('handBounds'), hands.flatMap((hand) => hand.bounds));
    gl.bindVertexArray(this.rest);
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, this.posedBuffer);
    gl.enable(gl.RASTERIZER_DISCARD);
    gl.beginTransformFeedback(gl.POINTS);
    gl.drawArrays(gl.POINTS, 0, avatar.vertexCount);
    gl.endTransformFeedback();
    gl.disable(gl.RASTERIZER_DISCARD);
    gl.bindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, null);
    gl.bindVertexArray(this.posed);
  }
}

/**
 * A hand as it hides ambient light: a capsule for each bone of a digit and two for the palm, in the shader's form.
 * @param {Vec3[]} points its landmarks @param {number} radius of a finger
 */
function occluder(points, radius) {
  const palmThickness = 1.4; // fingers
  /** @type {(a: Vec3, b: Vec3, r: number) => number[]} */
  const capsule = (a, b, r) => {
    const axis = minus(b, a);
    return [...a, r * r, ...axis, 1 / (dot(axis, axis) + 1e-9)];
  };
  /** @type {(a: Vec3, b: Vec3) => Vec3} */
  const between = (a, b) => plus(a, minus(b, a), 0.5);
  const [wrist, index, middle, ring, little] = [0, 5, 9, 13, 17].map((i) => points[i]);
  return {
    capsules: [
      ...points.flatMap((point, i) => (i % 4 ? capsule(point, points[i + 1], radius) : [])),
      ...capsule(wrist, between(index, middle), palmThickness * radius),
      ...capsule(wrist, between(ring, little), palmThickness * radius),
    ],
    bounds: [...middle, 2 * Math.hypot(...minus(middle, wrist))],
  };
}
