// Reads the binary glTF that `signloop export` writes.

/** @import { Gltf, Stored } from './types.js' */

const MAGIC = 0x46546c67; // "glTF"
const JSON_AT = 20; // past the file's header and the chunk's
const CHUNK_HEADER = 8;

/** @type {Record<string, number>} */
const WIDTHS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

/** @type {Record<number, { bytes: number, one: number, read: (view: DataView, at: number) => number }>} */
const COMPONENTS = {
  5120: { bytes: 1, one: 127, read: (view, at) => view.getInt8(at) },
  5121: { bytes: 1, one: 255, read: (view, at) => view.getUint8(at) },
  5122: { bytes: 2, one: 32767, read: (view, at) => view.getInt16(at, true) },
  5123: { bytes: 2, one: 65535, read: (view, at) => view.getUint16(at, true) },
  5125: { bytes: 4, one: 1, read: (view, at) => view.getUint32(at, true) },
  5126: { bytes: 4, one: 1, read: (view, at) => view.getFloat32(at, true) },
};

export class Glb {
  /** @param {ArrayBuffer} buffer */
  constructor(buffer) {
    const file = new DataView(buffer);
    if (buffer.byteLength < JSON_AT || file.getUint32(0, true) !== MAGIC) throw new Error('This is not a GLB file.');
    if (file.getUint32(8, true) > buffer.byteLength) throw new Error('The GLB file is cut short.');
    const length = file.getUint32(12, true);
    /** @type {Gltf} */
    this.json = JSON.parse(new TextDecoder().decode(new Uint8Array(buffer, JSON_AT, length)));
    this.binary = new DataView(buffer, Math.min(JSON_AT + length + CHUNK_HEADER, buffer.byteLength));
    const packed = this.json.extensionsRequired?.find((name) => /compression|basisu/.test(name));
    if (packed) throw new Error(`The player does not read ${packed}. Give it the file as signloop exported it.`);
  }

  /** @param {number} index of a buffer view */
  bytes(index) {
    const { byteOffset = 0, byteLength } = this.json.bufferViews[index];
    return new Uint8Array(this.binary.buffer, this.binary.byteOffset + byteOffset, byteLength);
  }

  /**
   * Returns an accessor's elements end to end. Indices are exact, since a rig has fewer than 2²⁴ vertices.
   * @param {number} index
   */
  floats(index) {
    const accessor = this.json.accessors[index], { componentType, count, normalized, sparse } = accessor;
    const width = WIDTHS[accessor.type];
    const values = this.#read(accessor, componentType, count, width);
    if (sparse) {
      const changes = this.#read(sparse.values, componentType, sparse.count, width);
      this.#read(sparse.indices, sparse.indices.componentType, sparse.count, 1)
        .forEach((element, i) => values.set(changes.subarray(i * width, (i + 1) * width), element * width));
    }
    const { one } = COMPONENTS[componentType];
    return normalized ? values.map((x) => Math.max(x / one, -1)) : values;
  }

  /** @param {Stored} stored @param {number} componentType @param {number} count @param {number} width */
  #read({ bufferView, byteOffset = 0 }, componentType, count, width) {
    const values = new Float32Array(count * width);
    if (bufferView === undefined) return values;
    const { bytes, read } = COMPONENTS[componentType], view = this.json.bufferViews[bufferView];
    const start = (view.byteOffset ?? 0) + byteOffset, stride = view.byteStride ?? bytes * width;
    for (let i = 0; i < count; i++) {
      for (let c = 0; c < width; c++) values[i * width + c] = read(this.binary, start + i * stride + c * bytes);
    }
    return values;
  }
}
