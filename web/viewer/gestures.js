// What the mouse and fingers do on a board. They move the view, unless the page has a tool that takes them.

/**
 * @typedef {object} Tool
 * @property {(camera: import("./camera.js").Camera, pixel: number[]) => boolean} press whether it takes the pointer
 * @property {(camera: import("./camera.js").Camera, pixel: number[]) => void} drag
 * @property {(isCancelled: boolean) => void} release
 */

/** @param {number[][]} pixels of one or two pointers */
function gripOf(pixels) {
  const [first, second = first] = pixels;
  return {
    middle: first.map((pixel, axis) => (pixel + second[axis]) / 2),
    spread: Math.hypot(first[0] - second[0], first[1] - second[1]),
  };
}

/** @param {import("./panel.js").Panel} panel @param {import("./stage.js").Stage} stage */
export function watchGestures(panel, stage) {
  const { canvas } = panel;
  /** @type {Map<number, number[]>} */
  const pointers = new Map();
  /** @type {Tool | undefined} */
  let tool;

  /** @param {MouseEvent} event */
  function pixelOf(event) {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top].map((pixel) => pixel * devicePixelRatio);
  }

  /** @param {boolean} isCancelled */
  function release(isCancelled) {
    tool?.release(isCancelled);
    tool = undefined;
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    stage.pointAt(panel.camera.cellAt(pixelOf(event)), panel);
    // A second finger shows that the first did not mean to draw.
    release(true);
    if (pointers.size === 1 && event.button === 0 && stage.tool?.press(panel.camera, pixelOf(event))) tool = stage.tool;
  });
  canvas.addEventListener("pointermove", (event) => {
    const pixel = pixelOf(event);
    stage.pointAt(panel.camera.cellAt(pixel), panel);
    if (!pointers.has(event.pointerId)) return;
    const before = gripOf([...pointers.values()]);
    const now = gripOf([...pointers.set(event.pointerId, pixel).values()]);
    if (tool) return tool.drag(panel.camera, pixel);
    if (before.spread > 0) stage.view.zoomBy(panel.camera, now.spread / before.spread, before.middle);
    stage.view.pan(panel.camera, [before.middle[0] - now.middle[0], before.middle[1] - now.middle[1]]);
  });
  canvas.addEventListener("lostpointercapture", (event) => {
    pointers.delete(event.pointerId);
    release(false);
  });
  canvas.addEventListener("pointerleave", (event) => {
    // A finger hides its cell, so the cell's description stays for a moment after the finger lifts.
    if (event.pointerType === "mouse") stage.pointAt(undefined, panel);
    stage.pointed = undefined;
  });
  canvas.addEventListener("wheel", (event) => {
    // A touchpad's pinch arrives as a wheel event with Ctrl.
    if (!event.ctrlKey && stage.view.zoom === 1) return;
    event.preventDefault();
    const shift = [event.deltaX, event.deltaY].map((delta) => delta * (event.deltaMode === 0 ? 1 : 30));
    if (event.ctrlKey) stage.view.zoomBy(panel.camera, 2 ** Math.max(-1, Math.min(-shift[1] / 100, 1)), pixelOf(event));
    else stage.view.pan(panel.camera, [shift[0] * devicePixelRatio, shift[1] * devicePixelRatio]);
  });
}
