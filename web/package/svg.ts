// Draws SVG, which a browser does only in a page and not in a worker. As an image, it runs and fetches nothing.

export async function drawSvg(file: Blob): Promise<HTMLImageElement> {
  const parsed = new DOMParser().parseFromString(await file.text(), "image/svg+xml");
  const root = parsed.querySelector("svg");
  if (!root || parsed.querySelector("parsererror")) throw new Error("it is damaged");
  const { width, height } = root.viewBox.baseVal ?? { width: 0, height: 0 };
  if (width > 0 && ["width", "height"].some((side) => !/^[^%]+$/.test(root.getAttribute(side) ?? ""))) {
    // The drawing's units may be whole cells, whose walls would then be thinner than a pixel.
    const scale = Math.max(1, Math.floor(1000 / Math.max(width, height, 1)));
    root.setAttribute("width", String(width * scale));
    root.setAttribute("height", String(height * scale));
  }
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(root))}`;
  await image.decode();
  return image;
}
