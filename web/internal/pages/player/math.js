// Vectors are arrays of three numbers, and matrices are 4×4 in column order, as in glTF.

/** @import { Vec3 } from './types.js' */
/** @typedef {Float32Array | Float64Array | number[]} Numbers */

/** @type {(x: number, least: number, most: number) => number} */
export const clamp = (x, least, most) => Math.min(Math.max(x, least), most);

/** @type {(a: Vec3, b: Vec3, times?: number) => Vec3} */
export const plus = (a, b, times = 1) => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];

/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const minus = (a, b) => plus(a, b, -1);

/** @type {(a: Vec3, b: Vec3) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vec3, b: Vec3) => Vec3} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(a: Vec3) => Vec3} */
export const unit = (a) => plus([0, 0, 0], a, 1 / (Math.hypot(...a) || 1));

/** @type {(values: Numbers, index: number) => Vec3} */
export const vectorAt = (values, index) => [values[3 * index], values[3 * index + 1], values[3 * index + 2]];

/** @type {(m: Numbers, index: number) => Vec3} */
export const column = (m, index) => [m[4 * index], m[4 * index + 1], m[4 * index + 2]];

/** @type {(m: Numbers) => number} */
export const determinant = (m) => dot(column(m, 0), cross(column(m, 1), column(m, 2)));

export const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/**
 * Writes a × b into out, which is neither of them.
 * @template {Numbers} T
 * @param {T} out @param {Numbers} a @param {Numbers} b
 */
export function multiply(out, a, b) {
  for (let c = 0; c < 16; c += 4) {
    for (let r = 0; r < 4; r++) out[c + r] = a[r] * b[c] + a[4 + r] * b[c + 1] + a[8 + r] * b[c + 2] + a[12 + r] * b[c + 3];
  }
  return out;
}

/** @type {(translation: Numbers, rotation: Numbers, scale: Numbers) => number[]} */
export function compose([tx, ty, tz], [x, y, z, w], [sx, sy, sz]) {
  const k = 2 / (x * x + y * y + z * z + w * w); // so the quaternion need not have length one
  return [
    sx * (1 - k * (y * y + z * z)), sx * k * (x * y + z * w), sx * k * (x * z - y * w), 0,
    sy * k * (x * y - z * w), sy * (1 - k * (x * x + z * z)), sy * k * (y * z + x * w), 0,
    sz * k * (x * z + y * w), sz * k * (y * z - x * w), sz * (1 - k * (x * x + y * y)), 0,
    tx, ty, tz, 1,
  ];
}

/** @type {(m: Numbers, point: Vec3) => Vec3} */
export const transform = (m, [x, y, z]) => plus(plus(plus(column(m, 3), column(m, 0), x), column(m, 1), y), column(m, 2), z);

/**
 * Returns the point that m carries to this one.
 * @type {(m: Numbers, point: Vec3) => Vec3}
 */
export function untransform(m, point) {
  const [x, y, z] = [column(m, 0), column(m, 1), column(m, 2)];
  const from = minus(point, column(m, 3)), volume = determinant(m);
  return [dot(from, cross(y, z)) / volume, dot(from, cross(z, x)) / volume, dot(from, cross(x, y)) / volume];
}

/**
 * The matrix into the space of an eye with these axes.
 * @type {(eye: Vec3, right: Vec3, up: Vec3, back: Vec3) => number[]}
 */
export const viewFrom = (eye, right, up, back) => [
  right[0], up[0], back[0], 0, right[1], up[1], back[1], 0, right[2], up[2], back[2], 0,
  -dot(right, eye), -dot(up, eye), -dot(back, eye), 1,
];
