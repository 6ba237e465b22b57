// Chooses the rows and columns in which the panels all fit, with their boards as large as they can be.

/** What a panel needs besides its board, in CSS pixels. style.css has the same figures. */
const notesBelow = 214;
const notesBeside = 190;
const leastPanel = { width: 170, height: 150 };

/** @param {HTMLElement} container @param {number} aspect the maze's width over its height */
export function arrange(container, aspect) {
  const count = container.children.length;
  const layouts = Array.from({ length: count }, (_, i) => i + 1).flatMap((columns) => {
    const width = container.clientWidth / columns;
    const height = container.clientHeight / Math.ceil(count / columns);
    if (columns > 1 && width < leastPanel.width) return [];
    // A wide panel gives its notes more room. Panels that do not fit are the last resort.
    const beside = Math.min((width - Math.max(notesBeside, 0.3 * width)) / aspect, height - 40);
    const below = Math.min((width - 40) / aspect, height - notesBelow - 20);
    const penalty = height < leastPanel.height ? 1000 : 0;
    return [
      { columns, isBeside: true, boardHeight: beside - penalty },
      { columns, isBeside: false, boardHeight: below - penalty },
    ];
  });
  const { columns, isBeside } = layouts.reduce((best, next) => (next.boardHeight > best.boardHeight ? next : best));
  container.style.setProperty("--columns", String(columns));
  container.classList.toggle("notes-beside", isBeside);
}
