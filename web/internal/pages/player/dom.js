// Builds elements. Text only ever becomes text nodes, so nothing that a user wrote is read as markup.

/**
 * Properties that the element has are set as such, and the rest as attributes.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], 'part' | 'list' | 'style'>> & { part?: string } & Record<`${string}-${string}`, string>} [properties]
 * @param {(Node | string | false | undefined)[]} children
 */
export function h(tag, properties, ...children) {
  const element = document.createElement(tag);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  for (const [name, value] of Object.entries(properties ?? {})) {
    if (name in element) Object.assign(element, { [name]: value });
    else element.setAttribute(name, String(value));
  }
  return element;
}

/** @param {string} path on a grid of 24, to be stroked */
export function icon(path) {
  const [svg, shape] = ['svg', 'path'].map((tag) => document.createElementNS('http://www.w3.org/2000/svg', tag));
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  shape.setAttribute('d', path);
  svg.append(shape);
  return svg;
}

/**
 * Cuts a text at offsets in its UTF-8 bytes, which is how the service counts.
 * @param {string} text @param {[number, number]} source
 */
export function cutAt(text, [from, to]) {
  const bytes = new TextEncoder().encode(text), decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  return [bytes.subarray(0, from), bytes.subarray(from, to), bytes.subarray(to)].map((piece) => decoder.decode(piece));
}
