/** Attributes by which a visible copy remembers how its page looked. */
export const MARK = {
  /** Starts a new line. Its value is the size of its letters. */
  block: 'data-aparte-block',
  /** A drop cap, which belongs to the word after it. */
  initial: 'data-aparte-initial',
  /** Lies over the page. Its value is its CSS `position`. */
  layer: 'data-aparte-layer',
  /** Stands where a button was. Its value is the button's label. */
  button: 'data-aparte-button',
  /** Stands where a password field was. */
  password: 'data-aparte-password',
  /** Holds what was read in a frame. */
  frame: 'data-aparte-frame',
  /** Stands where a large frame could not be read. Its value is `player` or `page`. */
  closedFrame: 'data-aparte-closed-frame',
  /** Was hidden from screen readers, but not from sight. */
  unspoken: 'data-aparte-unspoken',
} as const;
