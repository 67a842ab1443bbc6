// A portrait studio that turns with the camera: a warm key, a cool sky, a bounce from below and a rim.
in vec4 surface;
in vec3 inShadowMap;
in vec4 tint;
#ifdef TEXTURED
in vec2 texel;
uniform sampler2D image;
#endif
uniform sampler2DShadow shadowMap;
uniform int shadowTaps;
uniform float gloss; // 0 is matt
uniform float cutoff;

out vec4 pixel;

const vec3 keyColor = vec3(0.86, 0.80, 0.72);
const vec3 sky = vec3(0.40, 0.42, 0.48);
const vec3 ground = vec3(0.27, 0.22, 0.20);
const vec3 rimColor = vec3(0.55, 0.62, 0.72);
const vec3 rimDirection = normalize(vec3(-0.85, 0.45, -0.35));
const vec3 halfway = normalize(KEY + vec3(0, 0, 1));

vec3 fromSRGB(vec3 c) { return c * (c * (c * 0.305306 + 0.682171) + 0.012523); }

vec3 toSRGB(vec3 c) {
	vec3 root = sqrt(c);
	return min(12.92 * c, max(root * (1.1302 - 0.1102 * root) - 0.02, 0.03));
}

// The four samples of a pixel each look a different way, so their mean is a soft edge for the price of one look-up.
float unshadowed() {
	vec2 corner = 4.0 * fract(0.5 * gl_FragCoord.xy) - 2.0;
	corner = mat2(0.9, 0.4, -0.4, 0.9) * corner / SHADOW_SIZE;
	float sum = 0.0;
	int n = 0;
	do {
		sum += texture(shadowMap, inShadowMap + vec3(corner, 0));
		corner = mat2(0.62, 0.98, -0.98, 0.62) * corner; // onward round a widening spiral
	} while (++n < shadowTaps);
	return sum / float(n);
}

void main() {
	vec4 base = tint;
#ifdef TEXTURED
	vec4 sampled = texture(image, texel);
	base *= vec4(fromSRGB(sampled.rgb), sampled.a);
#endif
#if defined(MASKED)
	if (base.a < cutoff) discard;
#elif defined(BLENDED)
	if (base.a < 0.04) discard; // so that the clear part of a card hides nothing
#endif
#ifndef BLENDED
	base.a = 1.0;
#endif
	vec3 n = normalize(gl_FrontFacing ? surface.xyz : -surface.xyz);
	float open = clamp(surface.w, 0.0, 1.0);
	float lit = unshadowed();

	// Light wraps past the terminator, red farthest, as it does through skin.
	const vec3 wrap = vec3(0.42, 0.28, 0.24);
	vec3 key = clamp((dot(n, KEY) + wrap) / (1.0 + wrap), 0.0, 1.0);
	key *= mix(key, vec3(1), 0.55) * mix(vec3(0.30, 0.24, 0.24), vec3(1), lit);
	// What turns from the viewer darkens, which outlines a finger against its neighbour or the face.
	float facing = clamp(n.z, 0.0, 1.0), edge = 1.0 - facing;
	vec3 ambient = mix(ground, sky, 0.5 + 0.5 * n.y) * (0.55 + 0.45 * facing);
	vec3 crease = mix(vec3(0.30, 0.14, 0.11), vec3(1), open);
	vec3 light = base.rgb * (keyColor * key + ambient) * crease;

	float sharpness = mix(6.0, 160.0, gloss * gloss * gloss), h = max(dot(n, halfway), 0.0);
	float highlight = h / (sharpness - sharpness * h + h);
	light += keyColor * (highlight * highlight * gloss * gloss * gloss * 0.45 * lit * open);
	light += rimColor * (0.12 + base.rgb) * (edge * edge * max(dot(n, rimDirection), 0.0) * open * open);

	vec3 over = max(light - 0.75, 0.0); // a shoulder, so that pale skin keeps its form
	pixel = vec4(toSRGB(max(light - over + over / (1.0 + 4.0 * over), 0.0)), base.a);
}
