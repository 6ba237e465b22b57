// The theme's colours, as the canvas needs them.

/** A colour of style.css. @param {string} name */
export function themeColour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

/** @param {number} colour as 0xRRGGBB */
export function cssColour(colour) {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/**
 * 256 pixels, as `ImageData` holds them, that fade from one theme colour toward another, by the share `reach`.
 * @param {string} from @param {string} to @param {number} reach
 */
export function ramp(from, to, reach) {
  const [first, last] = [from, to].map((name) => parseInt(themeColour(name).slice(1), 16));
  const bytes = new Uint8ClampedArray(4 * 256).fill(255);
  for (let step = 0; step < 256; ++step) {
    [16, 8, 0].forEach((shift, channel) => {
      const [low, high] = [(first >> shift) & 255, (last >> shift) & 255];
      bytes[4 * step + channel] = low + ((high - low) * reach * step) / 255;
    });
  }
  return new Uint32Array(bytes.buffer);
}
