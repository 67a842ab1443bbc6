// Morphs and skins each vertex once for a pose. Transform feedback keeps the result for every pass and view.
layout(location = 0) in vec3 restPosition;
layout(location = 1) in vec3 restNormal;
layout(location = 2) in ivec4 bones;
layout(location = 3) in vec4 weights;
layout(location = 4) in ivec2 morphSpan; // this vertex's texels in morphs: first, and past the last

uniform mat3x4 palette[BONES];
uniform float face[CHANNELS];
uniform samplerBuffer morphs; // pairs: (offset, channel), (change of normal, 0)
// Each hand as capsules, in pairs: (start, radius squared), (start to end, 1 / length squared).
uniform vec4 capsules[4 * HAND_CAPSULES];
uniform vec4 handBounds[2]; // centre, and the distance past which the hand hides no light

out vec3 position;
out vec3 normal;
out float openness;

// The share of the sky that a hand hides. This darkens the gaps between fingers, and the skin behind them.
float hidden(int hand) {
	float reach = distance(position, handBounds[hand].xyz) / handBounds[hand].w;
	int first = 2 * HAND_CAPSULES * hand;
	int end = reach < 1.0 ? first + 2 * HAND_CAPSULES : first;
	float sum = 0.0;
	for (int i = first; i < end; i += 2) {
		vec4 start = capsules[i], axis = capsules[i + 1];
		vec3 to = start.xyz - position;
		to += axis.xyz * clamp(-dot(to, axis.xyz) * axis.w, 0.0, 1.0);
		float inverse = inversesqrt(max(dot(to, to), start.w));
		sum += max(dot(normal, to), 0.0) * inverse * start.w * inverse * inverse;
	}
	return sum * smoothstep(1.0, 0.7, reach);
}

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
	openness = exp2(-1.9 * (hidden(0) + hidden(1)));
}
