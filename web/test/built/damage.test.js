// The package refuses the damaged pictures for which its decoders would invent pixels.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { command, folder } from "../browser.js";
import { give, openField, says, steps } from "../live_page.js";

const { read_map, Solver } = await import(pathToFileURL(join(process.env.MAZEPATH_WEB, "package/index.js")));

/** A maze whose cells are `size` pixels wide, as GDAL writes it. */
function picture(name, size, flags) {
  command("generate --size 41x41 --seed 3 -o cells.png");
  const words = `-q -outsize ${100 * size}% ${100 * size}% ${flags} cells.png ${name}`.split(" ");
  execFileSync("gdal_translate", words, { cwd: folder });
  return readFileSync(join(folder, name));
}

const stepsOf = (name) => JSON.parse(command(`solve ${name} --json`)).steps;

for (const compression of ["NONE", "LZW", "DEFLATE", "PACKBITS", "CCITTFAX3", "CCITTFAX4"]) {
  test(`reads a whole TIFF of compression ${compression}, and refuses a damaged one`, async () => {
    const depth = compression.startsWith("CCITT") ? "NBITS=1" : "NBITS=8 -scale 0 1 0 255";
    for (const layout of ["BLOCKYSIZE=100", "BLOCKYSIZE=999", "TILED=YES", "ENDIANNESS=BIG"]) {
      const whole = picture("maze.tif", 12, `-co COMPRESS=${compression} -co ${layout} -co ${depth}`);
      assert.equal(new Solver(await read_map(whole)).find_path().steps, stepsOf("maze.tif"), layout);

      await assert.rejects(read_map(whole.subarray(0, -40)), /cut short/, layout);
      if (compression === "NONE") continue;
      const middle = whole.length >> 1;
      await assert.rejects(read_map(Buffer.from(whole).fill(0, middle, middle + 200)), /cannot be decoded/, layout);
    }
  });
}

test("reads a sparse TIFF as the same picture stored in full", async () => {
  const costsIn = async (flags) => {
    const file = picture("maze.tif", 1, `-srcwin 0 0 41 90 -co BLOCKYSIZE=8 -scale 0 1 0 255 -co NBITS=8 ${flags}`);
    const grid = await read_map(file);
    return Array.from({ length: 41 * 90 }, (_, i) => grid.cost([i % 41, Math.floor(i / 41)]));
  };
  for (const compression of ["-co COMPRESS=NONE", "-co COMPRESS=LZW"])
    assert.deepEqual(await costsIn(`${compression} -co SPARSE_OK=YES`), await costsIn(compression));
});

test("refuses a TIFF whose pages form a ring, or whose tag is longer than the file", async () => {
  const whole = picture("maze.tif", 1, "-co ENDIANNESS=LITTLE");
  const page = whole.readUint32LE(4);
  for (const [at, value] of [
    [page + 2 + 12 * whole.readUint16LE(page), page],
    [page + 6, 2 ** 31],
  ]) {
    const damaged = Buffer.from(whole);
    damaged.writeUint32LE(value, at);
    await assert.rejects(read_map(damaged), /it is damaged/);
  }
});

test("the page reads a padded JPEG, and refuses a corrupt one", async () => {
  const page = await openField();
  const open = (...parts) => {
    writeFileSync(join(folder, "given.jpg"), Buffer.concat(parts));
    return give(page, [join(folder, "given.jpg")]);
  };
  for (const [size, progressive] of [
    [12, "OFF"],
    [10, "ON"],
  ]) {
    const whole = picture("maze.jpg", size, `-scale 0 1 0 255 -co PROGRESSIVE=${progressive}`);
    await open(whole.subarray(0, -200), whole.subarray(-100));
    await says(page, "Corrupt JPEG", "#problem");
    await open(whole.subarray(0, -2), Buffer.alloc(500), whole.subarray(-2));
    await steps(page, stepsOf("maze.jpg"));
  }
});
