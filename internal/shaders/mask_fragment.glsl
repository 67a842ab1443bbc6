#ifdef MASKED
in vec3 mask;
uniform sampler2D image;
uniform float cutoff;

void applyMask() {
	float alpha = mask.z;
#ifdef TEXTURED
	alpha *= texture(image, mask.xy).a;
#endif
	if (alpha < cutoff) discard;
}
#else
void applyMask() {}
#endif
