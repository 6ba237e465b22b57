// The clock that all the panels share: where it stands, whether it runs, and how fast.

/** The speeds, in events or ticks a second. */
export const speeds = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1e3, 2e3, 5e3, 1e4, 2e4, 5e4, 1e5];

export class Player {
  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    /** Counted in events or ticks. */
    this.length = 0;
    /** While playing, it has a fraction. */
    this.time = 0;
    /** An index of `speeds`, once the user has chosen one. @type {number | undefined} */
    this.chosenSpeed = undefined;
    /** The animation frame asked for while playing. @type {number | undefined} */
    this.frame = undefined;
  }

  get position() {
    return Math.floor(this.time);
  }

  get playing() {
    return this.frame !== undefined;
  }

  /** An index of `speeds`. By itself, playing begins slowly enough to follow, and speeds up so that any search soon ends. */
  get speed() {
    return this.chosenSpeed ?? speeds.filter((speed) => speed <= Math.max(5, this.position / 6)).length - 1;
  }

  /** @param {number} length @param {number} position */
  load(length, position) {
    this.length = length;
    this.seek(position);
  }

  /** Pauses at a position. @param {number} position */
  seek(position) {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
    this.time = Math.max(0, Math.min(position, this.length));
    this.changed();
  }

  /** @param {number} speed an index of `speeds` */
  setSpeed(speed) {
    this.chosenSpeed = Math.max(0, Math.min(speed, speeds.length - 1));
    this.changed();
  }

  toggle() {
    if (this.playing) return this.seek(this.position);
    if (this.position === this.length) this.time = 0;
    let before = performance.now();
    const tick = () => {
      // A tab that was hidden goes on from where it was.
      const now = performance.now();
      this.time += (speeds[this.speed] * Math.min(now - before, 250)) / 1000;
      before = now;
      if (this.time >= this.length) return this.seek(this.length);
      this.frame = requestAnimationFrame(tick);
      this.changed();
    };
    tick();
  }
}
