// Bundles games/frontend/ into games/static/games/bundles/, which is committed so that the site
// needs no Node. Each file named NAME.page.js or NAME.page.css becomes FEATURE/NAME.js or .css.
//
//   --check  changes nothing, and fails if the bundles are out of date
//   --watch  rebuilds on every change, with source maps, and takes the maps out again on Ctrl-C

import { mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { build } from "esbuild";

const SOURCES = "games/frontend";
const BUNDLES = "games/static/games/bundles";
// These are not modules. They run before the first paint, in a worker, and beside a page's script.
const CLASSIC_SCRIPTS = ["shared/theme.js", "inbox/service-worker.js", "clubs/card-session.js"];
// This page's script is also built whole, as NAME.packed.js, for games/web/packing.py.
const PACKED_PAGE = "play/game.page.js";
// The oldest browsers that package.json lists.
const TARGET = ["safari16.4", "ios16.4", "firefox115", "chrome120"];

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => resolve(entry.parentPath, entry.name));

/** Each page is built alone. Chunks shared between pages would add many small requests. */
function optionsFor(source) {
  const name = basename(source).split(".")[0];
  const outdir = join(BUNDLES, relative(SOURCES, source).split(sep)[0]);
  const options = { outdir, entryNames: name };
  if (!source.endsWith(".page.js")) return { ...options, entryPoints: [source] };
  const contents = `import "./every-page.js"; import ${JSON.stringify(source)};`;
  return {
    ...options,
    stdin: { contents, resolveDir: SOURCES },
    format: "esm",
    splitting: true,
    // The address of every static file changes with each release, so names need no hash.
    chunkNames: `${name}.[name]`,
  };
}

/** A packed script is part of its page, so it is one classic script that imports nothing. */
function packedOptionsFor(source) {
  const { outdir, entryNames, stdin } = optionsFor(source);
  return {
    outdir,
    entryNames: `${entryNames}.packed`,
    stdin: { ...stdin, contents: `${stdin.contents} import "./shared/fill-cache.js";` },
    format: "iife",
    banner: { js: '"use strict";' },
    // The server searches the script for each sentence, to send only the translations that it uses.
    charset: "utf8",
  };
}

/** Returns the text of each bundle, by its path. */
async function bundle(sourcemap = false) {
  const pages = filesIn(SOURCES).filter((file) => /\.page\.(js|css)$/.test(file));
  const sources = [...pages, ...CLASSIC_SCRIPTS.map((file) => resolve(SOURCES, file))];
  const common = { bundle: true, minify: true, target: TARGET, write: false, sourcemap };
  const options = [...sources.map(optionsFor), packedOptionsFor(resolve(SOURCES, PACKED_PAGE))];
  const builds = options.map((own) => build({ ...common, ...own }));
  const files = (await Promise.all(builds)).flatMap((result) => result.outputFiles);
  return new Map(files.map(({ path, text }) => [path, text]));
}

/** Returns the paths of the files that are missing, different or left over. */
function outOfDate(bundles) {
  mkdirSync(BUNDLES, { recursive: true });
  const written = new Map(filesIn(BUNDLES).map((path) => [path, readFileSync(path, "utf8")]));
  const paths = new Set([...bundles.keys(), ...written.keys()]);
  return [...paths].filter((path) => bundles.get(path) !== written.get(path));
}

function write(bundles) {
  for (const path of outOfDate(bundles)) {
    mkdirSync(dirname(path), { recursive: true });
    if (bundles.has(path)) writeFileSync(path, bundles.get(path));
    else rmSync(path);
  }
}

if (process.argv.includes("--check")) {
  for (const path of outOfDate(await bundle())) {
    console.error(`${relative(".", path)} is out of date. Run: make bundle`);
    process.exitCode = 1;
  }
} else if (process.argv.includes("--watch")) {
  // Ctrl-C also ends esbuild's own process, so the plain bundles are built ahead of it.
  let plain;
  let queue = Promise.resolve();
  const rebuild = async () => {
    plain = await bundle();
    write(await bundle("inline"));
    console.log("Bundled.");
  };
  const enqueue = () => {
    queue = queue.then(rebuild).catch((error) => console.error(error.message));
  };
  watch(SOURCES, { recursive: true }, enqueue);
  process.on("SIGINT", () => {
    if (plain) write(plain);
    process.exit();
  });
  enqueue();
} else write(await bundle());
