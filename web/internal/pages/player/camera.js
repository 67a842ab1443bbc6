// Frames the signer as signloop's own pictures do, and lets a viewer orbit from there.

import { clamp, cross, dot, minus, multiply, plus, viewFrom } from './math.js';

/** @import { Body, Vec3 } from './types.js' */

/**
 * @typedef {object} Orbit
 * @property {number} yaw radians from the front toward the signer's left
 * @property {number} pitch radians above the level
 * @property {number} zoom
 */

/** @type {Record<string, Orbit>} */
export const VIEWS = {
  front: { yaw: 0, pitch: 0, zoom: 1 },
  side: { yaw: -Math.PI / 2, pitch: 0, zoom: 1 },
  angle: { yaw: -Math.PI / 5, pitch: 0.08, zoom: 1 },
  close: { yaw: 0, pitch: 0, zoom: 1.6 },
};

const MAX_PITCH = 1.2, MIN_ZOOM = 0.7, MAX_ZOOM = 2.5;
const ZOOM_RISE = 0.3; // heights of the front view by which an endless zoom would raise its middle: to the face
const DEPTH = 1.8; // metres kept on each side of the signer

/** @type {(orbit: Orbit, by: Partial<Orbit>) => Orbit} */
export const orbited = (orbit, { yaw = 0, pitch = 0, zoom = 1 }) => ({
  yaw: orbit.yaw + yaw, pitch: clamp(orbit.pitch + pitch, -MAX_PITCH, MAX_PITCH), zoom: clamp(orbit.zoom * zoom, MIN_ZOOM, MAX_ZOOM),
});

/**
 * The middle of the front view, and the metres that it shows from top to bottom.
 * @type {(figure: Body['figure']) => { target: Vec3, tall: number }}
 */
export function frontShot({ waist, crown }) {
  const height = crown[1] - waist[1];
  return { target: plus(waist, [0, STAGE.middle * height, 0]), tall: STAGE.tall * height };
}

export class Camera {
  /** @param {Body['figure']} figure @param {Orbit} orbit @param {number} width @param {number} height in pixels */
  constructor(figure, { yaw, pitch, zoom }, width, height) {
    const { target, tall } = frontShot(figure), distance = Math.max(STAGE.focal * tall, DEPTH + 0.2);
    this.width = width;
    this.height = height;
    /** @type {Vec3} */
    this.right = [Math.cos(yaw), 0, -Math.sin(yaw)];
    /** @type {Vec3} */
    this.back = [Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)];
    this.up = cross(this.back, this.right);
    // From the side the hands need room before the body.
    const centre = plus(target, [0, Math.max(0, 1 - 1 / zoom) * ZOOM_RISE, STAGE.sideRoom * Math.abs(Math.sin(yaw))], tall);
    this.eye = plus(centre, this.back, distance);
    this.lens = zoom * distance * Math.min(width, height) / tall;

    const near = distance - DEPTH, far = distance + DEPTH;
    this.toClip = multiply(new Float32Array(16), [
      2 * this.lens / width, 0, 0, 0, 0, 2 * this.lens / height, 0, 0,
      0, 0, (far + near) / (near - far), -1, 0, 0, 2 * far * near / (near - far), 0,
    ], viewFrom(this.eye, this.right, this.up, this.back));
  }

  /** @param {Vec3} point */
  pixelsPerMetre(point) {
    return this.lens / dot(minus(this.eye, point), this.back);
  }

  /**
   * Returns a point's pixel, from the top left.
   * @param {Vec3} point
   */
  project(point) {
    const from = minus(point, this.eye), scale = this.pixelsPerMetre(point);
    return [this.width / 2 + scale * dot(from, this.right), this.height / 2 - scale * dot(from, this.up)];
  }
}
