// Builds the npm package and the live page around the WebAssembly module in the folder that it is given.
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const web = dirname(fileURLToPath(import.meta.url));
const output = resolve(process.argv[2]);

/** Compresses a module, and returns its path. @param {string} path */
function packed(path) {
  const target = join(output, `${basename(path)}.zst`);
  execFileSync("zstd", ["-19", "--quiet", "--force", path, "-o", target]);
  return target;
}

/** Returns the path of the light module, once Binaryen has shrunk it. */
function shrinkLightEngine() {
  const features = ["simd", "exception-handling", "bulk-memory", "nontrapping-float-to-int", "reference-types"];
  const shrunk = join(output, "light.wasm");
  // The linker leaves the first 1,024 bytes of memory unused, which lets Binaryen fold offsets into loads and stores.
  const options = [
    "-Oz",
    "--low-memory-unused",
    "--zero-filled-memory",
    ...features.map((feature) => `--enable-${feature}`),
    "-o",
    shrunk,
  ];
  execFileSync(join(web, "node_modules/.bin/wasm-opt"), [join(output, "web/engine/light.wasm"), ...options]);
  return shrunk;
}

const jpegCodec = "node_modules/@jsquash/jpeg/codec";
const modules = {
  "engine.wasm.zst": packed(join(output, "web/engine/engine.wasm")),
  "jpeg.wasm.zst": packed(join(web, jpegCodec, "dec/mozjpeg_dec.wasm")),
};

/** @param {string} path from web/ */
function read(path) {
  return readFileSync(join(web, path), "utf8");
}

/** One script, and the licences of the packages in it. @param {string} entry @param {import("esbuild").BuildOptions} options */
function bundle(entry, options) {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    absWorkingDir: web,
    alias: modules,
    loader: { ".zst": "binary", ".txt": "text" },
    target: "es2022",
    // The TIFF decoder prints as it works.
    drop: ["console"],
    // The JPEG decoder asks for its own address, which a worker's script lacks.
    define: { "import.meta": "{}" },
    ...options,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
  });
  const folders = new Set(
    Object.keys(metafile.inputs).flatMap((path) => path.match(/^node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
  );
  const licences = [...folders].map((folder) => {
    const name = readdirSync(join(web, folder)).find((file) => /^licen[sc]e/i.test(file));
    return `${folder.replace("node_modules/", "")}\n\n${read(`${folder}/${name}`)}`;
  });
  const notices = [read("../LICENSE"), ...licences, read(`${jpegCodec}/LICENSE.codec.md`)];
  return { script: outputFiles[0].text, licences: notices.join("\n\n") };
}

function buildPackage() {
  const folder = join(output, "package");
  rmSync(folder, { recursive: true, force: true });
  execFileSync(join(web, "node_modules/.bin/tsc"), ["-p", join(web, "package"), "--outDir", folder], {
    stdio: "inherit",
  });
  const { script, licences } = bundle("package/index.ts", { format: "esm" });
  const manifest = {
    name: "mazepath",
    version: read("../CMakeLists.txt").match(/project\([^)]*VERSION ([\d.]+)/)?.[1],
    description: "Exact shortest paths in mazes and on grids",
    license: "MIT",
    type: "module",
    exports: {
      ".": { types: "./index.d.ts", default: "./index.js" },
      "./light": { types: "./light.d.ts", default: "./light.js" },
      "./package.json": "./package.json",
    },
    engines: { node: ">=18" },
  };
  // The light entry reads no text, so it needs no decoder.
  const lightAliases = {
    ...modules,
    "engine.wasm.zst": packed(shrinkLightEngine()),
    "@exodus/bytes/encoding-browser.js": "./package/no_decoder.ts",
  };
  writeFileSync(join(folder, "index.js"), script);
  writeFileSync(join(folder, "light.js"), bundle("package/light.ts", { format: "esm", alias: lightAliases }).script);
  writeFileSync(join(folder, "LICENSE"), licences);
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  copyFileSync(join(web, "package/README.md"), join(folder, "README.md"));
}

function buildPage() {
  // A page that is opened from a file cannot start a module as its worker.
  const worker = bundle("page/worker.ts", { format: "iife" });
  /** @type {Record<string, string>} */
  const parts = {
    style: read("viewer/style.css") + read("page/page.css"),
    stage: read("viewer/stage.html"),
    worker: worker.script,
    script: bundle("page/main.ts", { format: "esm" }).script,
    licences: worker.licences.replaceAll("--", "- -"),
  };
  writeFileSync(
    join(output, "mazepath.html"),
    read("page/page.html").replace(/\{\{(\w+)\}\}/g, (_, name) => parts[name] ?? read(`page/forms/${name}.html`)),
  );
}

buildPackage();
buildPage();
