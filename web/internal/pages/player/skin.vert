// Skins each vertex once for a pose. Transform feedback keeps the result for every pass.
layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in vec4 joints;
layout(location = 3) in vec4 weights;

uniform highp sampler2D palette; // a matrix in each row

#include "openness.glsl"

out vec3 position;
out vec3 normal;
out float openness;

mat4 joint(float index) {
	int row = int(index);
	return mat4(texelFetch(palette, ivec2(0, row), 0), texelFetch(palette, ivec2(1, row), 0),
		texelFetch(palette, ivec2(2, row), 0), texelFetch(palette, ivec2(3, row), 0));
}

void main() {
	mat4 m = joint(joints.x) * weights.x + joint(joints.y) * weights.y + joint(joints.z) * weights.z + joint(joints.w) * weights.w;
	position = (m * vec4(restPosition, 1)).xyz;
	normal = mat3(m) * restNormal;
	normal *= inversesqrt(dot(normal, normal) + 1e-20);
	openness = opennessAt(position, normal);
}
