let painted = Promise.resolve();

/** Call just before the first render. Until that is on screen, `afterFirstPaint` waits. */
export function expectFirstPaint(): void {
  painted = new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // A hidden page gets no frames.
    setTimeout(resolve, 200);
  });
}

/** For reads that the first frame can do without: their results would render ahead of it. */
export function afterFirstPaint(): Promise<void> {
  return painted;
}
