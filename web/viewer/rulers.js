// The numbers of a board's columns and rows, and the names of its floors.

/** The least room for a label along each axis, in CSS pixels. */
const labelRoom = [(/** @type {number} */ digits) => 8 + 6.5 * digits, () => 15];

/** @param {import("./data.js").Maze} maze @param {import("./camera.js").Camera} camera @param {number} axis */
function labelsAlong(maze, camera, axis) {
  const { corner, shown, size, panels, firstTile, firstNumber, stagger } = maze.recording;
  if (stagger.length > 0) return [];
  const room =
    labelRoom[axis](Math.max(...[0, size[axis] - 1].map((n) => String(firstTile[axis] + n).length))) * devicePixelRatio;
  let step = 1;
  for (let i = 0; step * camera.pitch * camera.scales[axis] < room; ++i) step *= [2, 2.5, 2][i % 3];

  const first = corner[axis] + Math.max(0, Math.floor(camera.cellsTo(axis, 0)));
  const end = corner[axis] + Math.min(shown[axis], camera.cellsTo(axis, camera.size[axis]));
  const labels = [];
  // Each floor counts from its own corner.
  for (const start of new Set(panels.map((panel) => panel[axis]))) {
    for (
      let n = Math.max(0, Math.ceil((first - start) / step) * step);
      n < Math.min(size[axis], end - start);
      n += step
    ) {
      const along = camera.centre(axis, start + n);
      if (along < 0 || along > camera.size[axis]) continue;
      const across = Math.max(camera.origin[1 - axis], 0);
      const [left, top] = (axis === 0 ? [along, across] : [across, along]).map((pixel) => pixel / devicePixelRatio);
      const label = Object.assign(document.createElement("span"), {
        textContent: firstTile[axis] + firstNumber + n,
        className: ["column", "row"][axis],
      });
      Object.assign(label.style, { left: `${left}px`, top: `${top}px` });
      labels.push(label);
    }
  }
  return labels;
}

/** A floor's name stands in the gap above it. @param {import("./data.js").Maze} maze @param {import("./camera.js").Camera} camera */
function floorLabels({ recording: { size, panels, projects, firstNumber } }, camera) {
  if (size.length === 2 || projects) return [];
  return panels.flatMap((corner, floor) => {
    const pixel = corner.map((cell, axis) => camera.edge(axis, cell));
    if (pixel.some((at, axis) => at < 0 || at > camera.size[axis])) return [];
    const label = Object.assign(document.createElement("span"), {
      textContent: `Floor ${floor + firstNumber}`,
      className: "floor",
    });
    Object.assign(label.style, { left: `${pixel[0] / devicePixelRatio}px`, top: `${pixel[1] / devicePixelRatio}px` });
    return [label];
  });
}

/** @param {HTMLElement} rulers @param {import("./data.js").Maze} maze @param {import("./camera.js").Camera} camera */
export function drawRulers(rulers, maze, camera) {
  rulers.replaceChildren(
    ...labelsAlong(maze, camera, 0),
    ...labelsAlong(maze, camera, 1),
    ...floorLabels(maze, camera),
  );
}
