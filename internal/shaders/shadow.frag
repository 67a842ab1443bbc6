#include "mask_fragment.glsl"

void main() { applyMask(); }
