// A portrait studio that turns with the camera: a warm key, a cool sky, a bounce from below and a rim.
uniform float gloss; // 0 is matt

const vec3 keyColor = vec3(0.86, 0.80, 0.72);
const vec3 sky = vec3(0.40, 0.42, 0.48);
const vec3 ground = vec3(0.27, 0.22, 0.20);
const vec3 rimColor = vec3(0.55, 0.62, 0.72);
const vec3 rimDirection = normalize(vec3(-0.85, 0.45, -0.35));
const vec3 halfway = normalize(KEY + vec3(0, 0, 1));

vec3 toSRGB(vec3 c) {
	vec3 root = sqrt(c);
	return min(12.92 * c, max(root * (1.1302 - 0.1102 * root) - 0.02, 0.03));
}

// The sRGB colour of a surface with a unit normal in view space. lit is the share of the key that reaches it.
vec3 shade(vec3 base, vec3 n, float openness, float lit) {
	float open = clamp(openness, 0.0, 1.0);
	// Light wraps past the terminator, red farthest, as it does through skin.
	const vec3 wrap = vec3(0.42, 0.28, 0.24);
	vec3 key = clamp((dot(n, KEY) + wrap) / (1.0 + wrap), 0.0, 1.0);
	key *= mix(key, vec3(1), 0.55) * mix(vec3(0.30, 0.24, 0.24), vec3(1), lit);
	// What turns from the viewer darkens, which outlines a finger against its neighbour or the face.
	float facing = clamp(n.z, 0.0, 1.0), edge = 1.0 - facing;
	vec3 ambient = mix(ground, sky, 0.5 + 0.5 * n.y) * (0.55 + 0.45 * facing);
	vec3 crease = mix(vec3(0.30, 0.14, 0.11), vec3(1), open);
	vec3 light = base * (keyColor * key + ambient) * crease;

	float sharpness = mix(6.0, 160.0, gloss * gloss * gloss), h = max(dot(n, halfway), 0.0);
	float highlight = h / (sharpness - sharpness * h + h);
	light += keyColor * (highlight * highlight * gloss * gloss * gloss * 0.45 * lit * open);
	light += rimColor * (0.12 + base) * (edge * edge * max(dot(n, rimDirection), 0.0) * open * open);

	vec3 over = max(light - 0.75, 0.0); // a shoulder, so that pale skin keeps its form
	return toSRGB(max(light - over + over / (1.0 + 4.0 * over), 0.0));
}
