// The back faces of a hand, swollen by about a pixel, show as a line around it and between its fingers.
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
uniform mat4 toClip;
uniform float width; // metres

#include "mask_vertex.glsl"

void main() {
	gl_Position = toClip * vec4(position + width * normal, 1.0);
	passMask();
}
