// Compiles shaders, which are those of signloop's own renderer wherever WebGL allows.

const PREAMBLE = '#version 300 es\nprecision highp float;\nprecision highp sampler2DShadow;\n';

/** The texture units. */
export const UNITS = { image: 0, shadowMap: 1, palette: 2 };

export class Program {
  /** @type {Record<string, WebGLUniformLocation | null>} */
  #uniforms = {};

  /**
   * @param {WebGL2RenderingContext} gl
   * @param {{ vertex: string, fragment?: string, defines?: string[], captured?: string[] }} source with the names of files
   */
  constructor(gl, { vertex, fragment, defines = [], captured = [] }) {
    this.gl = gl;
    this.handle = gl.createProgram();
    const header = PREAMBLE + FILES.header + defines.map((name) => `#define ${name}\n`).join('');
    const shaders = [vertex, fragment].map((name, i) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER));
      gl.shaderSource(shader, header + (name ? FILES[name] : 'void main() {}'));
      gl.compileShader(shader);
      gl.attachShader(this.handle, shader);
      return shader;
    });
    gl.transformFeedbackVaryings(this.handle, captured, gl.INTERLEAVED_ATTRIBS);
    gl.linkProgram(this.handle);
    if (!gl.getProgramParameter(this.handle, gl.LINK_STATUS) && !gl.isContextLost()) {
      throw new Error(`WebGL refused ${vertex}: ${shaders.map((s) => gl.getShaderInfoLog(s)).join('')}${gl.getProgramInfoLog(this.handle)}`);
    }
    this.use();
    for (const [sampler, unit] of Object.entries(UNITS)) gl.uniform1i(this.uniform(sampler), unit);
  }

  use() {
    this.gl.useProgram(this.handle);
    return this;
  }

  /** @param {string} name */
  uniform(name) {
    return this.#uniforms[name] ??= this.gl.getUniformLocation(this.handle, name);
  }
}

/**
 * Makes a texture, and binds it to its unit.
 * @param {WebGL2RenderingContext} gl @param {number} unit @param {[name: number, value: number][]} parameters
 */
export function newTexture(gl, unit, parameters) {
  const texture = gl.createTexture();
  gl.activeTexture(gl.TEXTURE0 + unit);
  gl.bindTexture(gl.TEXTURE_2D, texture);
  for (const [name, value] of parameters) gl.texParameteri(gl.TEXTURE_2D, name, value);
  return texture;
}
