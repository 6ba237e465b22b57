// Chooses the panels' rows and columns, and how many notes each has, so that the boards are large and fill their cards.

/** What a card needs besides its board and its notes, in CSS pixels. style.css has the same figures. */
const cardMargin = { width: 36, height: 54 };
const cardGap = 8;

/** Where the notes lie, the room that they take, and how much larger a board must be to make up for their loss. */
const kindsOfNotes = [
  { name: "beside", width: 280, height: -20, leastWidth: 0, worth: 1.4 },
  { name: "below", width: 0, height: 164, leastWidth: 230, worth: 1.35 },
  { name: "brief", width: 0, height: 84, leastWidth: 230, worth: 1.25 },
  { name: "bare", width: 0, height: 18, leastWidth: 130, worth: 1 },
];

/** Returns whether the cards have room for a sentence. @param {HTMLElement} container @param {number} aspect the maze's width over its height */
export function arrange(container, aspect) {
  const count = container.children.length;
  const layouts = Array.from({ length: count }, (_, i) => i + 1).flatMap((columns) => {
    const rows = Math.ceil(count / columns);
    const room = {
      width: (container.clientWidth + cardGap) / columns - cardGap,
      height: (container.clientHeight + cardGap) / rows - cardGap,
    };
    return kindsOfNotes.map((notes) => {
      const [across, down] = [cardMargin.width + notes.width, cardMargin.height + notes.height];
      const board = Math.max(Math.min((room.width - across) / aspect, room.height - down), 1);
      const card = { width: Math.max(board * aspect + across, notes.leastWidth), height: board + down };
      const fill = (board * board * aspect) / (card.width * card.height);
      const isFit = card.width <= room.width + 1 && (count === 1 || notes.name === "bare" || fill >= 0.5);
      // A single card takes all the room, and gives up its sentence only as a last resort.
      const worth = count === 1 && notes.name === "bare" ? 0.5 : notes.worth;
      return { columns, notes, card: count === 1 ? room : card, score: board * (isFit ? worth : 0.01) };
    });
  });
  const { columns, notes, card } = layouts.reduce((best, next) => (next.score > best.score ? next : best));
  container.dataset.notes = notes.name;
  container.style.gridTemplateColumns = `repeat(${columns}, ${Math.floor(card.width)}px)`;
  container.style.gridAutoRows = `${Math.floor(card.height)}px`;
  return notes.name !== "bare";
}
