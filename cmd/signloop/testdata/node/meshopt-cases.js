// Prints internal/gltf/meshopt/testdata/cases.json: made-up data, compressed and
// then decompressed by meshoptimizer, for every mode, version and filter.
import { MeshoptDecoder as decoder, MeshoptEncoder as encoder } from 'meshoptimizer';

await Promise.all([decoder.ready, encoder.ready]);

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
/** @param {number} length @param {(index: number) => number} f */
const fill = (length, f) => Array.from({ length }, (_, i) => f(i));
/** @param {ArrayBufferView} array */
const bytes = (array) => new Uint8Array(array.buffer);
/** @param {Uint8Array} array */
const base64 = (array) => Buffer.from(array).toString('base64');

/** @param {number} count @param {number} size */
function unitVectors(count, size) {
  return Float32Array.from(Array.from({ length: count }, () => {
    const v = fill(size, () => 2 * random() - 1);
    return [...v.map((x) => x / Math.hypot(...v)), 1].slice(0, 4);
  }).flat());
}

/** @param {string} name @param {Uint8Array} data @param {number} byteStride @param {string} mode */
function print(name, data, byteStride, mode, filter = 'NONE', version = 0) {
  const count = data.length / byteStride;
  const encoded = version === 1
    ? encoder.encodeVertexBufferLevel(data, count, byteStride, 3, 1)
    : encoder.encodeGltfBuffer(data, count, byteStride, mode, 0);
  const decoded = new Uint8Array(data.length);
  decoder.decodeGltfBuffer(decoded, count, byteStride, encoded, mode, filter);
  return JSON.stringify({ name, count, byteStride, mode, filter, encoded: base64(encoded), decoded: base64(decoded) });
}

// The four channels suit byte, 16-bit and XOR deltas, and no deltas at all.
const vertices = bytes(Uint32Array.from(fill(4 * 275, (i) => [
  () => (i >> 5) + (((i * 3) & 255) << 8) + ((random() * 7) << 16) + ((random() * 256) << 24),
  () => 1000 + i * 37 + ((60000 - i * 29 - ((random() * 9) | 0)) << 16),
  () => 0x80000001 | ((random() * 256) << 12),
  () => 7,
][i % 4]())));

const grid = [];
for (let v = 0; v < 110; v++) {
  if (v % 11 < 10) grid.push(v, v + 1, v + 11, v + 11, v + 1, v + 12);
}
const ordered = Uint32Array.from(grid);
encoder.reorderMesh(ordered, true, false);
const triangles = [...ordered, ...ordered.slice(0, 60), ...grid, ...grid.slice(0, 120).reverse(), ...fill(90, () => (random() * 60000) | 0)];
const interleaved = fill(60, (i) => (i % 2 ? 50000 - 3 * i : i));
const colours = Float32Array.from(fill(4 * 20, random));

console.log(`[\n${[
  print('attributes v0', vertices, 16, 'ATTRIBUTES'),
  print('attributes v1', vertices, 16, 'ATTRIBUTES', 'NONE', 1),
  print('wide attributes', vertices.slice(0, 256 * 17), 256, 'ATTRIBUTES', 'NONE', 1),
  print('triangles 16', bytes(Uint16Array.from(triangles)), 2, 'TRIANGLES'),
  print('triangles 32', bytes(Uint32Array.from(grid, (v) => v + 70000).slice(0, 90)), 4, 'TRIANGLES'),
  print('indices 16', bytes(Uint16Array.from(interleaved)), 2, 'INDICES'),
  print('indices 32', bytes(Uint32Array.from(interleaved, (v) => v * 999)), 4, 'INDICES'),
  print('octahedral 8', encoder.encodeFilterOct(unitVectors(20, 3), 20, 4, 8), 4, 'ATTRIBUTES', 'OCTAHEDRAL'),
  print('octahedral 16', encoder.encodeFilterOct(unitVectors(20, 3), 20, 8, 12), 8, 'ATTRIBUTES', 'OCTAHEDRAL'),
  print('quaternion', encoder.encodeFilterQuat(unitVectors(20, 4), 20, 8, 12), 8, 'ATTRIBUTES', 'QUATERNION'),
  print('exponential', encoder.encodeFilterExp(Float32Array.from(fill(60, (i) => (random() - 0.5) * 2 ** (i - 30))), 20, 12, 15), 12, 'ATTRIBUTES', 'EXPONENTIAL'),
  print('color 8', encoder.encodeFilterColor(colours, 20, 4, 6), 4, 'ATTRIBUTES', 'COLOR', 1),
  print('color 16', encoder.encodeFilterColor(colours, 20, 8, 12), 8, 'ATTRIBUTES', 'COLOR', 1),
].join(',\n')}\n]`);
