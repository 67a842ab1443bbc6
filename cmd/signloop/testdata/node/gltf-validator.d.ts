// The package has no types of its own. This is the part that validate.js uses.
declare module 'gltf-validator' {
  export function validateBytes(
    data: Uint8Array, options: { maxIssues: number },
  ): Promise<{ issues: { messages: { code: string; severity: number }[] } }>;
}
