layout(location = 0) in vec3 position;
uniform mat4 toLight;

#include "mask_vertex.glsl"

void main() {
	gl_Position = toLight * vec4(position, 1.0);
	passMask();
}
