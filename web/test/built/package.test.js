// Installs the packed package in an empty folder, and uses it from Node, TypeScript and a browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync, gzipSync } from "node:zlib";
import { command, folder, visit } from "../browser.js";

const root = new URL("../../../", import.meta.url).pathname;
const run = (program, ...words) => execFileSync(program, words, { cwd: folder, encoding: "utf8" }).trim();
const write = (name, contents) => writeFileSync(join(folder, name), contents);
const read = (name) => readFileSync(join(folder, name));

write("package.json", '{ "type": "module" }');
run(
  "npm",
  "install",
  "--offline",
  "--no-audit",
  run("npm", "pack", "--silent", join(process.env.MAZEPATH_WEB, "package")),
);
write("installed.js", 'export * from "mazepath";');
const { generate, Grid, Index, parse_map, read_map, read_picture, Solver } = await import(
  pathToFileURL(join(folder, "installed.js"))
);

function costsOf(grid) {
  const [width, height, floors = 1] = grid.size;
  const place = (i) => [i % width, Math.floor(i / width) % height, Math.floor(i / width / height)];
  return Array.from({ length: width * height * floors }, (_, i) => grid.cost(place(i)));
}

test("runs the manual's examples, which also pass as TypeScript", () => {
  const mistake =
    'import * as all from "mazepath";\n// @ts-expect-error\nnew all.Solver(all.generate(), { moves: 7 });\n';
  for (const page of ["web/package/README.md", "docs/web.md"]) {
    for (const [, example] of readFileSync(join(root, page), "utf8").matchAll(/```js\n([^]*?)```/g)) {
      write("example.js", example);
      assert.equal(
        run("node", "example.js"),
        [...example.matchAll(/console.log.* \/\/ (.*)/g)].map((line) => line[1]).join("\n"),
      );
      write("example.ts", `${example}${mistake}`);
      run(join(root, "web/node_modules/.bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "example.ts");
    }
  }
});

test("runs a script that follows the last release's manual", () => {
  write("released.js", readFileSync(join(root, "tests/released/script.js")));
  run("node", "released.js");
});

test("works in a browser", async () => {
  command("generate --seed 7 -o maze.png");
  write("empty.html", "<!doctype html>");
  const page = await visit(join(folder, "empty.html"));
  const steps = await page.evaluate(
    async ([script, picture]) => {
      const mazepath = await import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
      return new mazepath.Solver(await mazepath.read_map(new Uint8Array(picture))).find_path().steps;
    },
    [String(read("node_modules/mazepath/index.js")), [...read("maze.png")]],
  );
  assert.equal(steps, 86);
});

test("gives the command's paths on maps that are large enough for the tuned searches", () => {
  const costs = Array.from({ length: 301 * 301 }, (_, i) => (i % 17 === 5 ? -1 : 1 + ((i * i) % 5)));
  write("costs.csv", costs.map((cost, i) => `${cost}${i % 301 === 300 ? "\n" : ","}`).join(""));
  assert.deepEqual(costsOf(parse_map(read("costs.csv"), { costs: true })), costsOf(Grid.of_costs([301, 301], costs)));
  const styles = ["kruskal", "rooms", "rubble"];
  for (const style of styles) command(`generate --size 301x301 --style ${style} --loops 0.05 -o ${style}.txt`);
  for (const file of ["costs.csv", ...styles.map((style) => `${style}.txt`)]) {
    const has_costs = file === "costs.csv";
    for (const moves of [4, 8, 16, "hex"]) {
      const flags = `--moves ${moves} --start 1,1 --goal 299,299 --snap --json ${has_costs ? "--costs" : ""}`;
      const { cost, path, algorithm } = JSON.parse(command(`solve ${file} ${flags}`.trim()));
      const solver = new Solver(parse_map(read(file), { costs: has_costs }), { moves });
      const result = solver.find_path([1, 1], [299, 299], { snap: true });
      assert.deepEqual([result.cost, result.path, result.algorithm], [cost, path, algorithm], `${file} ${moves}`);
    }
  }
});

test("names a rule under which there is a path", () => {
  const hint = (text, rules) => new Solver(parse_map(text), rules).explain_no_path();
  assert.equal(hint("S#\n#G\n"), "there is a path with `moves = 8` and `cut_corners = always`");
  assert.equal(hint("S#\n#G\n", { moves: 8 }), "there is a path with `cut_corners = always`");
  assert.match(hint("S###G\n"), /swapped, as `invert` does/);
  assert.equal(hint("S.#.G\n"), "");
  assert.equal(hint("S...G\n"), "");
});

test("begins a field with start costs", () => {
  const solver = new Solver(Grid.of_walls([5, 1], [0, 0, 0, 0, 0]));
  const start_costs = [-3, NaN, 9, Infinity, 0.5];
  assert.deepEqual([...solver.field(undefined, undefined, { start_costs }).costs], [-3, -2, -1, 0, 0.5]);
  const reach = solver.reach(undefined, 0, { start_costs: Float32Array.from(start_costs) });
  assert.deepEqual([...reach.costs], [-3, -2, -1, 0]);
  assert.throws(() => solver.field(undefined, undefined, { start_costs: [1, 2] }), /has 2 numbers/);
  assert.throws(() => solver.field(undefined, undefined, { start_costs: [] }), /a number for each cell/);
  assert.throws(() => solver.field(undefined, undefined, { start_costs: [0, null, 0, 0, 0] }), /null is not a number/);
});

test("gives a line in a volume three axes", () => {
  const solver = new Solver(Grid.of_walls([4, 3, 2], new Uint8Array(24)), { moves: "any" });
  const { path } = solver.find_path([0, 0, 0], [3, 2, 1]);
  assert.deepEqual([path[0], path.at(-1)].map(String), ["0,0,0", "3,2,1"]);
  assert.ok(solver.is_walkable(path));
  assert.ok(!solver.is_walkable([path[0], [3, 2, 5]]));
});

test("edits, and answers fields, batches, tables and slices", () => {
  const grid = Grid.of_walls([3, 2], [0, 1, 0, 0, 0, 0]);
  const solver = new Solver(grid);
  const [start, goal] = [
    [0, 0],
    [2, 0],
  ];
  const field = solver.field(undefined, goal);
  assert.deepEqual([...field.costs], [4, Infinity, 0, 3, 2, 1]);
  assert.deepEqual(field.next(start), [0, 1]);
  assert.deepEqual([...solver.field([start, goal], undefined, { sources: true }).sources].slice(2, 4), [1, 0]);
  assert.deepEqual(
    solver.find_paths([start, [1, 0]], [goal, goal]).map(({ status }) => status),
    ["found", "blocked"],
  );
  assert.equal(solver.find_path(start, goal, { max_cost: 1 }).start, undefined);
  assert.throws(() => new Solver(grid, { moves: 8, diagonal_cost: 0 }), /diagonal_cost/);
  assert.deepEqual(solver.distances([start, goal], [goal]).map(String), ["4", "0"]);
  assert.deepEqual(
    [solver.is_usable([1, 0]), solver.are_connected(start, goal), solver.has_line_of_sight(start, goal)],
    [false, true, false],
  );
  assert.ok(solver.is_walkable([start, [0, 1]]) && solver.is_usable(solver.nearest_usable([1, 0])));
  assert.equal(solver.find_path(start, ["right", [1, 1]]).cost, 2);

  const search = solver.begin_search(start, goal);
  assert.deepEqual([search.advance(1), search.advance(99), search.result().cost], ["running", "done", 4]);
  grid.set_open([1, 0], true);
  grid.set_cost([1, 0], 1.5);
  assert.equal(solver.find_path(start, goal).cost, 2.5);
  grid.add_link(start, goal, 0.25);
  assert.deepEqual([solver.find_path(start, goal).cost, solver.find_path(goal, start).cost], [0.25, 2.5]);
  assert.deepEqual([grid.remove_link(goal, start), grid.remove_link(start, goal)], [false, true]);
  assert.equal(
    new Solver(generate({ moves: "hex" })).find_path().cost,
    new Solver(generate({ hex_layout: "odd-r" })).find_path().cost,
  );
  assert.throws(() => generate({ moves: 8 }), /takes one of 4, hex/);

  const tiles = Grid.of_tiles([1, 1, 2], ["~", -4]);
  assert.deepEqual([tiles.tile([0, 0, 0]), tiles.tile([0, 0, 1])], ["~", -4]);
  assert.deepEqual(new Solver(tiles, { tile_costs: "else=2" }).find_path([0, 0, 0], [0, 0, 1]).path, [
    [0, 0, 0],
    [0, 0, 1],
  ]);
});

test("shares index files with the command", () => {
  command("generate --seed 7 -o maze.png");
  command("index maze.png -o native.index");
  const solver = new Solver(generate({ seed: 7 }));
  write("wasm.index", solver.build_index().write());
  solver.use_index(Index.read(read("native.index")));
  const { algorithm, steps } = solver.find_path();
  assert.deepEqual([algorithm, steps], ["index", 86]);
  assert.equal(JSON.parse(command("solve maze.png --index wasm.index --json")).steps, 86);
});

test("takes the dark cells of a 16-bit stack by the range of all its pages", async () => {
  for (const [i, samples] of [
    [900, 100],
    [900, 900],
  ].entries()) {
    write("page.pgm", Buffer.from([...Buffer.from("P5 2 1 65535\n"), ...samples.flatMap((n) => [n >> 8, n & 255])]));
    run("gdal_translate", "-co", `APPEND_SUBDATASET=${i > 0 ? "YES" : "NO"}`, "page.pgm", "stack.tif");
  }
  assert.deepEqual(costsOf(await read_map(read("stack.tif"))), [1, Infinity, 1, 1]);
  await assert.rejects(read_map(read("stack.tif"), { wall_colour: "red" }), /TIFF stack does not work/);
  await assert.rejects(read_map(read("stack.tif"), { treshold: 9 }), /`treshold` is not an option/);
  await assert.rejects(read_map(read("stack.tif"), { threshold: 300 }), /0 to 255/);
  run("gdal_translate", "-mo", "TIFFTAG_IMAGEDESCRIPTION=ImageJ=1.54\nslices=5\n", "stack.tif", "first.tif");
  await assert.rejects(read_map(read("first.tif")), /describes 5 slices and has 1 page/);
});

test("takes a stack's voxel size, and refuses a raster with a place in the world", async () => {
  write("page.pgm", Buffer.from([...Buffer.from("P5 2 1 255\n"), 255, 255]));
  write("dark.pgm", Buffer.from([...Buffer.from("P5 2 1 255\n"), 0, 255]));
  const tags = ["IMAGEDESCRIPTION=ImageJ=1.54\nslices=2\nunit=um\nspacing=3\n", "XRESOLUTION=2", "YRESOLUTION=2"];
  run("gdal_translate", ...tags.flatMap((tag) => ["-mo", `TIFFTAG_${tag}`]), "page.pgm", "voxels.tif");
  run("gdal_translate", "-co", "APPEND_SUBDATASET=YES", "dark.pgm", "voxels.tif");
  const solver = new Solver(await read_map(read("voxels.tif")));
  assert.equal(solver.find_path([0, 0, 0], [1, 0, 1]).cost, 3.5);
  run("gdal_translate", "-a_srs", "EPSG:32633", "-a_ullr", "0", "10", "20", "0", "dark.pgm", "placed.tif");
  await assert.rejects(read_map(read("placed.tif")), /GeoTIFF/);
});

test("reads each kind of PNM and TIFF, and takes a decoder for the rest", async () => {
  const walls = [1, 0, 1, 1, 1, 0, 0, 1, 1, 1, 0, 1];
  const greys = walls.map((wall) => 255 * (1 - wall));
  const binary = (header, bytes) => Buffer.from([...Buffer.from(header), ...bytes]);
  const files = [
    `P1 4 3\n${walls.join("")}`,
    `P2\n# a comment\n4 3 255\n${greys.join(" ")}`,
    binary("P4 4 3\n", [0b1011_0000, 0b1001_0000, 0b1101_0000]),
    binary(
      "P5 4 3 65535\n",
      greys.flatMap((grey) => [grey, grey]),
    ),
    binary(
      "P6 4 3 255#touching\n",
      greys.flatMap((grey) => [grey, grey, grey]),
    ),
  ];
  write("maze.pgm", binary("P5 4 3 255\n", greys));
  for (const flags of ["-co COMPRESS=LZW", "-ot UInt16 -co COMPRESS=DEFLATE -co TILED=YES", "-ot Float32"]) {
    run("gdal_translate", ...flags.split(" "), "maze.pgm", "maze.tif");
    if (flags.includes("Float")) await assert.rejects(read_map(read("maze.tif")), /depth is 32/);
    else files.push(read("maze.tif"));
  }
  const pixels = { data: new Uint8Array(greys), width: 4, height: 3 };
  const expected = walls.map((wall) => (wall ? Infinity : 1));
  for (const file of files) assert.deepEqual(costsOf(await read_map(file)), expected, String(file));
  assert.deepEqual(costsOf(read_picture(pixels)), expected);
  await assert.rejects(read_map("P2 4 3 255\n0 255"), /cut short/);

  command("generate -o maze.png");
  await assert.rejects(read_map(read("maze.png")), /give `decode`/);
  assert.deepEqual(costsOf(await read_map(read("maze.png"), { decode: () => pixels })), expected);
});

test("reads each pixel as a cell if the PNG says so", async () => {
  const walls = Array.from({ length: 16 }, (_, cell) => cell === 9);
  const pixels = { data: Uint8Array.from(walls, (wall) => (wall ? 0 : 255)), width: 4, height: 4 };
  const expected = walls.map((wall) => (wall ? Infinity : 1));
  command("generate -o cells.png");
  assert.deepEqual(costsOf(await read_map(read("cells.png"), { decode: () => pixels })), expected);
  assert.notDeepEqual(costsOf(read_picture(pixels)), expected);
});

test("reads a level's tileset, and takes its names and its negative cells", async () => {
  const level = `<map infinite="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="set.tsx"/>
    <layer name="a"><data encoding="csv"><chunk x="-4" y="-2" width="3" height="2">1,2,1,1,1,1</chunk></data></layer>
    <objectgroup name="b"><object name="hero" x="-30" y="-15"/><object name="exit" x="-15" y="-15"/></objectgroup></map>`;
  const tileset =
    '<tileset><tile id="1"><properties><property name="solid" value="true"/></properties></tile></tileset>';
  const map = await read_map(level, { open: () => Buffer.from(tileset), layer: ["a", "b"] });
  assert.deepEqual([map.first_tile, map.cells_of("exit")], [[-4, -2], [[-2, -2]]]);
  const { cost, start } = new Solver(map, { world: true }).find_path("hero", "hero", { via: ["exit"] });
  assert.deepEqual([cost, start], [64, [-4, -2]]);
  await assert.rejects(
    read_map(level, { open: () => Buffer.from("<tileset>") }),
    /set.tsx: the level's XML is not valid/,
  );
  await assert.rejects(read_map(level, { wall: "solid" }), /set.tsx is missing/);
});

test("gives a line at any angle as its path", () => {
  const grid = parse_map("S...\n###.\nG...\n");
  const solver = new Solver(grid, { moves: "any" });
  const { path, exact } = solver.find_path();
  assert.deepEqual([path.join(" "), exact, solver.is_walkable(path)], ["0,0 2.5,0.5 2.5,1.5 0,2", true, true]);
  grid.set_open([3, 1], false);
  assert.equal(solver.is_walkable(path), false);
});

test("has a light entry of under 300 kB, which searches as the whole does", async () => {
  write("light.js", 'export * from "mazepath/light";');
  const light = await import(pathToFileURL(join(folder, "light.js")));
  assert.ok(gzipSync(read("node_modules/mazepath/light.js")).length < 300_000);
  assert.deepEqual(Object.keys(light), ["Field", "Grid", "MazepathError", "SlicedSearch", "Solver"]);
  assert.equal(run("node", "-p", 'require("mazepath/package.json").name'), "mazepath");
  const costs = costsOf(generate({ seed: 7, loops: 0.1 }));
  const answers = [{ Grid, Solver }, light].map((entry) => {
    const solver = new entry.Solver(entry.Grid.of_costs([41, 21], costs), { moves: 8 });
    const taut = new entry.Solver(entry.Grid.of_costs([41, 21], costs), { moves: "any" });
    return [
      solver.find_path([1, 0], [39, 20], { smooth: true }),
      solver.reach([1, 0], 1),
      taut.find_path([1, 0], [39, 20]),
    ];
  });
  assert.deepEqual(answers[0], answers[1]);
  assert.deepEqual(answers[1][1], {
    cells: [
      [1, 0],
      [1, 1],
    ],
    costs: Float64Array.of(0, 1),
    steps: [
      [0, 0],
      [0, -1],
    ],
  });
});

test("reads packed levels and ROS maps", async () => {
  const tiles = Buffer.from(new Uint32Array([0, 5, 0, 0]).buffer);
  const level = (
    method,
    bytes,
  ) => `<map orientation="orthogonal" width="2" height="2" tilewidth="8"><layer name="a" width="2" height="2">
    <data encoding="base64" compression="${method}">${bytes.toString("base64")}</data></layer></map>`;
  // A zstd frame of one block that is stored as it is.
  const zstd = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 16, (16 << 3) | 1, 0, 0, ...tiles]);
  for (const [method, packed] of Object.entries({ zlib: deflateSync(tiles), gzip: gzipSync(tiles), zstd })) {
    assert.deepEqual(costsOf(await read_map(level(method, packed))), [1, Infinity, 1, 1], method);
    await assert.rejects(read_map(level(method, packed.subarray(0, 12))), /save the file again|tiles/, method);
  }
  const yaml =
    "image: a.pgm\nresolution: 0.5\norigin: [1, 2, 0]\nnegate: false\noccupied_thresh: 0.65\nfree_thresh: 0.2\n";
  const map = await read_map(yaml, { open: () => Buffer.from("P2 2 1 255 0 254") });
  assert.deepEqual(
    [costsOf(map), map.position_of([1, 0]), map.place_at([1.2, 2.1])],
    [
      [Infinity, 1],
      [1.75, 2.25],
      [0, 0],
    ],
  );
  await assert.rejects(read_map(yaml), { code: "file" });

  // The first of a repeated key counts.
  const repeated = await read_map(`${yaml}resolution: 7\nnegate: 1\n`, { open: () => Buffer.from("P2 2 1 255 0 254") });
  assert.deepEqual(costsOf(repeated), costsOf(map));
  assert.deepEqual(repeated.position_of([1, 0]), [1.75, 2.25]);
});

test("throws the cause, and goes on working", () => {
  const grid = parse_map("S#G\n...\n");
  const solver = new Solver(grid);
  for (const [work, expected] of [
    [() => parse_map("S..\n.G\n...\n"), { code: "bad_input", message: /line 2/ }],
    [() => solver.find_path([1, 0]), { code: "on_wall" }],
    [() => solver.find_path([NaN, 0]), /`starts`: NaN is not a whole number/],
    [() => generate({ seed: -1n }), /`seed`: -1 is not a whole number/],
    [() => solver.find_path([0.5, 0]), /0.5 is not a whole number/],
    [() => solver.find_path({ x: 0, y: 0 }), /not a list of two or three/],
    [() => solver.find_path(undefined, undefined, { maxCost: 3 }), /`maxCost` is not an option/],
    [() => Grid.of_walls([3, 3], [0]), /needs 9 cells/],
    [() => parse_map("1,1e999\n", { costs: true }), /1e999/],
    [() => generate({ width: 40_001, height: 40_001, style: "kruskal" }), { code: "out_of_memory" }],
  ])
    assert.throws(work, expected);
  grid.free();
  assert.equal(solver.find_path().cost, 4);
  assert.throws(() => grid.cost([0, 0]), /freed/);
});

test("decodes UTF-16, and skips a comment in another encoding", async () => {
  const maze = "..#\r\n#..\r\n";
  const costs = costsOf(parse_map(maze));
  for (const bytes of [Buffer.from(`\ufeff${maze}`, "utf16le"), Buffer.from(`Caf\xe9\n${maze}`, "latin1")]) {
    assert.deepEqual(costsOf(parse_map(bytes)), costs);
    assert.deepEqual(costsOf(await read_map(bytes)), costs);
  }
  await assert.rejects(read_map("%PDF-1.4\n"), /cannot decode PDF/);
});
