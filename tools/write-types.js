// Writes the scripts' types from the snapshots of the API and the frames, which a test keeps true.
// With --check it fails instead if they are out of date.

import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const TYPES = "games/frontend/shared/schema.d.ts";

const snapshot = (name) => readFileSync(`tests/release/surface/${name}.json`, "utf8");
const { openapi, info, components } = JSON.parse(snapshot("openapi"));
const frames = JSON.parse(
  snapshot("frame_schemas").replaceAll("#/$defs/", "#/components/schemas/"),
);
const { $defs, anyOf } = frames.from_server;
const schemas = { ...$defs, ...components.schemas, Frame: { anyOf } };

const options = { defaultNonNullable: false };
const tree = await openapiTS({ openapi, info, components: { schemas } }, options);
const types = astToString(tree).replace(/^\s*\/\*\*[\s\S]*?\*\/\n/gm, "");
const text = `// Made by \`npm run types\`. Do not edit.\n\n${types}`;

if (!process.argv.includes("--check")) writeFileSync(TYPES, text);
else if (readFileSync(TYPES, "utf8") !== text) {
  console.error(`${TYPES} is out of date. Run: npm run types`);
  process.exit(1);
}
