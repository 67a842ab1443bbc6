// Draws an avatar with WebGL2: shadows, surfaces, the outlines of the hands, then what is sheer. A browser allows a page
// about 16 contexts, so all the players of one avatar share a Renderer, and each copies its picture out.

import { CASTERS, EVERYTHING, HANDS } from './avatar.js';
import { frontShot } from './camera.js';
import { cross, dot, multiply, plus, unit, viewFrom } from './math.js';
import { Program, UNITS, newTexture } from './program.js';
import { Skinning } from './skinning.js';

/** @import { Avatar, Part } from './avatar.js' */
/** @import { Camera } from './camera.js' */
/** @import { Skeleton } from './skeleton.js' */

/** @type {WeakMap<Avatar, Renderer>} */
const renderers = new WeakMap();

/**
 * Returns an avatar's renderer, which is a new one if the browser has taken the context away.
 * @param {Avatar} avatar
 */
export function rendererOf(avatar) {
  let renderer = renderers.get(avatar);
  if (!renderer || renderer.gl.isContextLost()) renderers.set(avatar, renderer = new Renderer(avatar));
  return renderer;
}

// Of a blended material, alpha from SOLID_ALPHA is drawn as opaque, and alpha from OUTLINE_ALPHA has an outline and a shadow.
const SOLID_ALPHA = 0.9, OUTLINE_ALPHA = 0.5;

class Renderer {
  /** By their shaders and variants. @type {Record<string, Program>} */
  #programs = {};

  /** @param {Avatar} avatar */
  constructor(avatar) {
    this.avatar = avatar;
    this.canvas = document.createElement('canvas');
    const gl = this.canvas.getContext('webgl2', { antialias: false });
    if (!gl) throw new Error('This browser cannot draw the signer, because WebGL2 is missing or switched off.');
    this.gl = gl;
    this.skinning = new Skinning(gl, avatar);
    this.images = new Map([...avatar.pictures].map(([index, { bitmap, wrapS = gl.REPEAT, wrapT = gl.REPEAT, magFilter = gl.LINEAR }]) => {
      const texture = newTexture(gl, UNITS.image, [
        [gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR], [gl.TEXTURE_MAG_FILTER, magFilter],
        [gl.TEXTURE_WRAP_S, wrapS], [gl.TEXTURE_WRAP_T, wrapT]]);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
      gl.generateMipmap(gl.TEXTURE_2D);
      return [index, texture];
    }));

    const shadowMap = newTexture(gl, UNITS.shadowMap, [
      [gl.TEXTURE_MIN_FILTER, gl.LINEAR], [gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE],
      [gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE], [gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE]]);
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.DEPTH_COMPONENT32F, STAGE.shadowSize, STAGE.shadowSize);
    this.shadowTarget = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.shadowTarget);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.TEXTURE_2D, shadowMap, 0);
    gl.enable(gl.DEPTH_TEST);
  }

  /**
   * Draws a pose over nothing, and scales it into a canvas.
   * @param {CanvasRenderingContext2D} into @param {Skeleton} skeleton @param {Camera} camera
   * @param {number} samples how many of the camera's pixels make the side of one on the screen
   */
  draw(into, skeleton, camera, samples) {
    const { canvas, gl } = this, { width, height } = camera;
    if (canvas.width < width) canvas.width = width;
    if (canvas.height < height) canvas.height = height;
    this.skinning.pose(skeleton);
    const toLight = this.#lightMatrix(camera);
    this.#shadowPass(toLight);
    const shade = this.#shader(camera, toLight, samples);
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    for (const part of this.avatar.parts) if (!part.material.blend || part.material.color[3] >= SOLID_ALPHA) shade(part, false);
    this.#contourPass(camera, samples / camera.pixelsPerMetre(skeleton.joint('head')));
    this.#sheerPass(camera, shade);
    into.clearRect(0, 0, into.canvas.width, into.canvas.height);
    into.drawImage(canvas, 0, canvas.height - height, width, height, 0, 0, into.canvas.width, into.canvas.height);
  }

  /**
   * The light turns with the camera. It ignores the pose, so still shadows stay still.
   * @param {Camera} camera
   */
  #lightMatrix(camera) {
    const { target, tall } = frontShot(this.avatar.body.figure), [x, y, z] = STAGE.key;
    const back = plus(plus(plus([0, 0, 0], camera.right, x), camera.up, y), camera.back, z), right = unit(cross([0, 1, 0], back));
    const scale = 1 / (STAGE.shadowReach * tall);
    return multiply(new Float32Array(16), [scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1],
      viewFrom(plus(target, [0, -0.05, 0.1], tall), right, cross(back, right), back));
  }

  /** @param {Float32Array} toLight */
  #shadowPass(toLight) {
    const { gl } = this, size = STAGE.shadowSize;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.shadowTarget);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    gl.viewport(0, 0, size, size);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(1, 1, size - 2, size - 2); // a clear border leaves all beyond the map lit
    gl.enable(gl.CULL_FACE);
    for (const part of this.avatar.parts) {
      gl.uniformMatrix4fv(this.#use('shadow', part, OUTLINE_ALPHA).uniform('toLight'), false, toLight);
      this.#drawPart(part, CASTERS);
    }
    gl.disable(gl.SCISSOR_TEST);
  }

  /**
   * Returns the function that draws a part in colour: what is solid of it, or what is sheer.
   * @type {(camera: Camera, toLight: Float32Array, samples: number) => (part: Part, sheer: boolean) => void}
   */
  #shader(camera, toLight, samples) {
    const { gl } = this, { right, up, back } = camera, { target, tall } = frontShot(this.avatar.body.figure);
    const visible = 5, closeUp = 4; // pixels to a texel of the shadow map past which one look-up shows steps, and the look-ups then
    const texel = 2 * STAGE.shadowReach * tall / STAGE.shadowSize * camera.pixelsPerMetre(target) / samples;
    return (part, sheer) => {
      const program = this.#use('surface', part, SOLID_ALPHA, sheer), { material } = part;
      gl.uniformMatrix4fv(program.uniform('toClip'), false, camera.toClip);
      gl.uniformMatrix3fv(program.uniform('toView'), true, [...right, ...up, ...back]);
      gl.uniformMatrix4fv(program.uniform('toLight'), false, toLight);
      gl.uniform1i(program.uniform('shadowTaps'), texel > visible || samples < 2 ? closeUp : 1);
      gl.uniform1f(program.uniform('gloss'), 1 - material.roughness);
      gl[material.doubleSided ? 'disable' : 'enable'](gl.CULL_FACE);
      this.#drawPart(part, EVERYTHING);
    };
  }

  /** @param {Camera} camera @param {number} pixel metres */
  #contourPass(camera, pixel) {
    const { gl } = this, pixels = 0.75, widest = 0.2; // the line's width, and its limit in radii of a finger
    gl.enable(gl.CULL_FACE);
    gl.cullFace(gl.FRONT);
    gl.enable(gl.BLEND);
    // The line multiplies the signer. Where only the page lies behind, it darkens that by as much.
    gl.blendColor(0, 0, 0, 0.35);
    gl.blendFuncSeparate(gl.DST_COLOR, gl.ZERO, gl.CONSTANT_ALPHA, gl.ONE_MINUS_CONSTANT_ALPHA);
    for (const part of this.avatar.parts.filter(({ mesh, ends }) => mesh.outlined && ends[HANDS])) {
      const program = this.#use('contour', part, OUTLINE_ALPHA);
      gl.uniformMatrix4fv(program.uniform('toClip'), false, camera.toClip);
      gl.uniform1f(program.uniform('width'), Math.min(pixels * pixel, widest * this.avatar.body.fingerRadius));
      this.#drawPart(part, HANDS);
    }
    gl.cullFace(gl.BACK);
    gl.disable(gl.BLEND);
  }

  /**
   * Blends from the back to the front. It writes no depth, so no layer erases another.
   * @param {Camera} camera @param {(part: Part, sheer: boolean) => void} shade
   */
  #sheerPass({ back }, shade) {
    const { gl } = this, layers = this.avatar.parts.filter(({ material }) => material.blend);
    gl.enable(gl.BLEND);
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthMask(false);
    for (const part of layers.sort((a, b) => dot(a.middle, back) - dot(b.middle, back))) shade(part, true);
    gl.depthMask(true);
    gl.disable(gl.BLEND);
  }

  /**
   * Makes ready to draw a part with one pair of shaders. A blended part is cut off at the given alpha, unless it is drawn sheer.
   * @param {string} name @param {Part} part @param {number} cutoff
   */
  #use(name, { mesh, material }, cutoff, sheer = false) {
    const { gl } = this, masked = !sheer && (material.blend || material.cutoff > 0);
    const variant = { TEXTURED: mesh.uvs && (masked || name === 'surface'), BLENDED: sheer, MASKED: masked };
    const defines = Object.entries(variant).flatMap(([define, on]) => (on ? [define] : []));
    const program = (this.#programs[[name, ...defines].join()] ??= new Program(gl, { vertex: `${name}.vert`, fragment: `${name}.frag`, defines })).use();
    gl.uniform1f(program.uniform('cutoff'), material.blend ? cutoff : material.cutoff);
    gl.activeTexture(gl.TEXTURE0 + UNITS.image);
    gl.bindTexture(gl.TEXTURE_2D, this.images.get(material.texture?.index ?? -1) ?? null);
    return program;
  }

  /** @param {Part} part @param {number} upTo */
  #drawPart({ firstIndex, ends }, upTo) {
    if (ends[upTo]) this.gl.drawElements(this.gl.TRIANGLES, ends[upTo], this.gl.UNSIGNED_INT, Uint32Array.BYTES_PER_ELEMENT * firstIndex);
  }
}
