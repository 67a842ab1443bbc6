// Morphs and skins each vertex once for a pose. Transform feedback keeps the result for every pass and view.
layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in ivec4 bones;
layout(location = 3) in vec4 weights;
layout(location = 4) in ivec2 morphSpan; // this vertex's texels in morphs: first, and past the last

uniform mat3x4 palette[BONES];
uniform float face[CHANNELS];
uniform samplerBuffer morphs; // pairs: (offset, channel), (change of normal, 0)

#include "openness.glsl"

out vec3 position;
out vec3 normal;
out float openness;

void main() {
	vec3 p = restPosition, n = restNormal;
	for (int i = morphSpan.x; i < morphSpan.y; i += 2) {
		vec4 offset = texelFetch(morphs, i);
		float weight = face[int(offset.w)];
		p += weight * offset.xyz;
		n += weight * texelFetch(morphs, i + 1).xyz;
	}
	mat3x4 m = palette[bones.x] * weights.x + palette[bones.y] * weights.y
		+ palette[bones.z] * weights.z + palette[bones.w] * weights.w;
	position = vec4(p, 1.0) * m;
	normal = vec4(n, 0.0) * m;
	normal *= inversesqrt(dot(normal, normal) + 1e-12);
	openness = opennessAt(position, normal);
}
