//go:build draco && cgo

#include "decode.h"

#include <draco/compression/decode.h>

namespace {

const draco::Mesh &as_mesh(const void *mesh) { return *static_cast<const draco::Mesh *>(mesh); }

template <typename T>
bool copy(const draco::Mesh &mesh, const draco::PointAttribute &attribute, size_t stride, char *out) {
  for (draco::PointIndex i(0); i < mesh.num_points(); ++i, out += stride) {
    const draco::AttributeValueIndex value = attribute.mapped_index(i);
    if (value.value() >= attribute.size() || !attribute.ConvertValue(value, reinterpret_cast<T *>(out))) return false;
  }
  return true;
}

// glTF's component types.
enum { kInt8 = 5120, kUint8, kInt16, kUint16, kUint32 = 5125, kFloat32 };

}  // namespace

void *draco_decode(const void *data, size_t size, uint32_t *vertices, uint32_t *triangles) {
  try {
    draco::DecoderBuffer buffer;
    buffer.Init(static_cast<const char *>(data), size);
    auto result = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!result.ok()) return nullptr;
    draco::Mesh *mesh = std::move(result).value().release();
    *vertices = mesh->num_points();
    *triangles = mesh->num_faces();
    return mesh;
  } catch (const std::exception &) {
    return nullptr;
  }
}

void draco_free(void *mesh) { delete static_cast<draco::Mesh *>(mesh); }

void draco_indices(const void *mesh, void *out) {
  auto *index = static_cast<uint32_t *>(out);
  for (draco::FaceIndex i(0); i < as_mesh(mesh).num_faces(); ++i) {
    for (const draco::PointIndex corner : as_mesh(mesh).face(i)) *index++ = corner.value();
  }
}

bool draco_attribute(const void *mesh, uint32_t id, int component_type, int components, size_t stride, void *out) {
  const draco::Mesh &m = as_mesh(mesh);
  const draco::PointAttribute *attribute = m.GetAttributeByUniqueId(id);
  if (attribute == nullptr || attribute->num_components() != components) return false;
  char *bytes = static_cast<char *>(out);
  switch (component_type) {
    case kInt8: return copy<int8_t>(m, *attribute, stride, bytes);
    case kUint8: return copy<uint8_t>(m, *attribute, stride, bytes);
    case kInt16: return copy<int16_t>(m, *attribute, stride, bytes);
    case kUint16: return copy<uint16_t>(m, *attribute, stride, bytes);
    case kUint32: return copy<uint32_t>(m, *attribute, stride, bytes);
    case kFloat32: return copy<float>(m, *attribute, stride, bytes);
    default: return false;
  }
}
