// Multiplies what lies behind, so that the line reads as a shadow on any skin tone.
out vec4 pixel;

#include "mask_fragment.glsl"

void main() {
	applyMask();
	pixel = vec4(0.72, 0.63, 0.61, 1);
}
