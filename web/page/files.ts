// Takes the files that are chosen, dropped or pasted, and hands out those that are saved.
import { drawSvg } from "../package/svg.js";
import { find } from "../viewer/dom.js";
import type { NamedFile, Reading } from "./state.js";

const largestFile = 256 * 2 ** 20;

/** An SVG is drawn here, since the worker cannot. */
async function contentsOf(file: File): Promise<NamedFile> {
  if (file.size > largestFile)
    throw new Error(`${file.name} is past the page's limit of 256 MiB; give it to the command`);
  let contents: Blob = file;
  if (/^\s*(<[?!][^]*)?<svg[\s>]/.test(await file.slice(0, 1 << 16).text())) {
    const image = await drawSvg(file).catch(() => {
      throw new Error(`${file.name}: the SVG is cut off or damaged; download it again`);
    });
    const canvas = new OffscreenCanvas(image.width, image.height);
    canvas.getContext("2d")?.drawImage(image, 0, 0);
    contents = await canvas.convertToBlob();
  }
  return { name: file.name, bytes: new Uint8Array(await contents.arrayBuffer()) };
}

/** Release 1.1 saved a maze with costs as a table named maze.txt, with # for its walls. Only `costs` reads that. */
export function readingOf(files: NamedFile[]): Reading {
  const saved = files.find(({ name }) => /^maze\W*\d*\W*\.txt$/.test(name));
  const cells = new TextDecoder().decode(saved?.bytes).trim();
  const isTable = /^[\d.e+#SG,\s-]+$/.test(cells) && cells.includes(",");
  const numbers = isTable ? cells.split(/[,\s]+/).map(Number) : [];
  return numbers.some((cost) => cost > 0 && cost !== 1) && !numbers.some((cost) => cost <= 0) ? { costs: true } : {};
}

export function onFiles(take: (files: Promise<NamedFile[]>) => void): void {
  function offer(files: File[]): void {
    if (files.length > 0) take(Promise.all(files.map(contentsOf)));
  }

  function receive(event: Event, transfer: DataTransfer | null): void {
    if (
      !transfer ||
      (event.type === "paste" && event.target instanceof HTMLInputElement && event.target.type !== "checkbox")
    )
      return;
    event.preventDefault();
    const text = transfer.getData("text/plain");
    // A spreadsheet offers its cells as a picture too.
    const isText = text !== "" && (transfer.files.length === 0 || text.includes("\t"));
    offer(isText ? [new File([text], "the text")] : [...transfer.files]);
  }

  const chooser = find(document, "#chooser", HTMLInputElement);
  chooser.addEventListener("change", () => {
    offer([...(chooser.files ?? [])]);
    chooser.value = "";
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
}

export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
