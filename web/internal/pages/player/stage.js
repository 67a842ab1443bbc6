// The picture of one player: its pose, its camera, the rings over it, and orbiting by pointer.

import { Camera, VIEWS, orbited } from './camera.js';
import { rendererOf } from './renderer.js';

/** @import { Avatar } from './avatar.js' */
/** @import { Orbit } from './camera.js' */
/** @import { Clip } from './clip.js' */
/** @import { Skeleton } from './skeleton.js' */
/** @import { Mark } from './types.js' */

const SAMPLES = 2; // to the side of a pixel, as in signloop's own pictures
const MAX_PIXELS = 4e6;
const RADIANS_PER_PIXEL = 0.009;
const MARK_MARGIN = 0.05; // seconds: an artifact of one frame would otherwise never be seen

export class Stage {
  /** @type {{ avatar: Avatar, skeleton: Skeleton } | undefined} */
  cast;
  orbit = VIEWS.front;
  /** @type {Mark[]} */
  marks = [];
  #width = 0;
  #height = 0;
  #visible = true;

  /** @param {HTMLCanvasElement} canvas @param {() => void} changed asks for a new picture @param {() => void} turned */
  constructor(canvas, changed, turned) {
    this.turned = turned;
    this.canvas = canvas;
    this.changed = changed;
    new ResizeObserver(([{ contentRect }]) => {
      ({ width: this.#width, height: this.#height } = contentRect);
      changed();
    }).observe(canvas);
    new IntersectionObserver((entries) => {
      this.#visible = entries[entries.length - 1].isIntersecting;
      changed();
    }, { rootMargin: '200px' }).observe(canvas);

    let last = { x: 0, y: 0 };
    canvas.addEventListener('pointerdown', ({ pointerId, button, x, y }) => {
      if (button === 0) canvas.setPointerCapture(pointerId);
      last = { x, y };
    });
    canvas.addEventListener('pointermove', ({ pointerId, x, y }) => {
      if (!canvas.hasPointerCapture(pointerId)) return;
      this.turn({ yaw: (last.x - x) * RADIANS_PER_PIXEL, pitch: (y - last.y) * RADIANS_PER_PIXEL });
      last = { x, y };
    });
    canvas.addEventListener('wheel', (event) => {
      if (!event.ctrlKey) return; // a pinch sets it too; the wheel alone scrolls the page
      event.preventDefault();
      this.turn({ zoom: 2 ** (-event.deltaY / 400) });
    }, { passive: false });
  }

  /** @param {Avatar | undefined} avatar */
  show(avatar) {
    if (avatar) rendererOf(avatar); // so that a browser without WebGL2 fails here, once
    else this.canvas.width = 0;
    if (avatar !== this.cast?.avatar) this.cast = avatar && { avatar, skeleton: avatar.newSkeleton() };
    this.changed();
  }

  /** @param {Partial<Orbit>} by */
  turn(by) {
    this.look(orbited(this.orbit, by));
  }

  /** @param {Orbit} orbit */
  look(orbit) {
    this.orbit = orbit;
    this.turned();
    this.changed();
  }

  /**
   * With no clip, the signer waits as the avatar's first one starts.
   * @param {Clip | undefined} clip @param {number} time
   */
  pose(clip, time) {
    const { avatar, skeleton } = this.cast ?? {};
    skeleton?.pose((local) => (clip ?? avatar?.clips[0])?.sample(clip ? time : 0, local));
    return skeleton;
  }

  /** @param {Clip | undefined} clip @param {number} time @param {boolean} hurry draws coarsely, for a device that falls behind */
  draw(clip, time, hurry) {
    const { canvas, cast } = this, context = canvas.getContext('2d');
    const [width, height] = [this.#width, this.#height].map((length) => Math.round(length * devicePixelRatio));
    if (!cast || !context || !this.#visible || !width || !height) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const samples = hurry ? Math.min(1, 1 / devicePixelRatio) : Math.min(SAMPLES, Math.sqrt(MAX_PIXELS / (width * height)));
    const camera = new Camera(cast.avatar.body.figure, this.orbit, Math.ceil(width * samples), Math.ceil(height * samples));
    this.pose(clip, time);
    rendererOf(cast.avatar).draw(context, cast.skeleton, camera, samples);
    const marks = this.marks.filter(({ start, end }) => time >= start - MARK_MARGIN && time <= end + MARK_MARGIN);
    context.save();
    context.scale(devicePixelRatio, devicePixelRatio);
    for (const { at } of marks) ring(context, camera.project(at).map((pixels) => pixels / samples / devicePixelRatio));
    listLabels(context, [...new Set(marks.flatMap(({ label }) => label ?? []))], this.#height);
    context.restore();
  }
}

/** @param {CanvasRenderingContext2D} context @param {number[]} centre in CSS pixels */
function ring(context, [x, y]) {
  const radius = 18;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  for (const pen of [{ strokeStyle: '#fff', lineWidth: 5.5 }, { strokeStyle: '#f02a3c', lineWidth: 3 }]) Object.assign(context, pen).stroke();
}

/**
 * Writes in the bottom corner, where labels hide neither the hands nor each other.
 * @param {CanvasRenderingContext2D} context @param {string[]} labels @param {number} bottom
 */
function listLabels(context, labels, bottom) {
  const margin = 12, height = 24, padding = 8, gap = 4;
  Object.assign(context, { font: '600 13px system-ui, sans-serif', textBaseline: 'middle' });
  labels.forEach((label, i) => {
    const top = bottom - margin - (i + 1) * height - i * gap;
    context.beginPath();
    context.roundRect(margin, top, context.measureText(label).width + 2 * padding, height, gap);
    Object.assign(context, { fillStyle: '#b3162a' }).fill();
    Object.assign(context, { fillStyle: '#fff' }).fillText(label, margin + padding, top + height / 2 + 1);
  });
}
