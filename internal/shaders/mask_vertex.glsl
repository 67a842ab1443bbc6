// What a pass that draws no colour needs in order to leave out the clear parts of a material.
#ifdef MASKED
layout(location = 3) in vec2 uv;
layout(location = 4) in vec4 color;
out vec3 mask; // the texel, and the vertex's alpha

void passMask() { mask = vec3(uv, color.a); }
#else
void passMask() {}
#endif
