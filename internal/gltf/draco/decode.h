// Draco's decoder is C++, which cgo reaches only through C.
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Returns NULL for data that cannot be decoded.
void *draco_decode(const void *data, size_t size, uint32_t *vertices, uint32_t *triangles);
void draco_free(void *mesh);
void draco_indices(const void *mesh, void *out);
bool draco_attribute(const void *mesh, uint32_t id, int component_type, int components, size_t stride, void *out);

#ifdef __cplusplus
}
#endif
