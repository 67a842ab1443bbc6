// Usage: node validate.js FILE...
// Prints, as a JSON array, how often Khronos's validator reports each error code in each file.
import { readFileSync } from 'node:fs';
import validator from 'gltf-validator';

const ERROR = 0;
const results = [];
for (const file of process.argv.slice(2)) {
  const report = await validator.validateBytes(new Uint8Array(readFileSync(file)), { maxIssues: 0 });
  /** @type {Record<string, number>} */
  const counts = {};
  for (const { code, severity } of report.issues.messages) {
    if (severity === ERROR) counts[code] = (counts[code] ?? 0) + 1;
  }
  results.push(counts);
}
console.log(JSON.stringify(results));
