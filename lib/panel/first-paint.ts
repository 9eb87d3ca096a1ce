let painted = Promise.resolve();

/** Holds `afterFirstPaint` back until what `render` puts on the page is on screen. */
export function paintFirst(render: () => Promise<void>): Promise<void> {
  let onPainted = (): void => undefined;
  painted = new Promise((resolve) => (onPainted = resolve));
  return render().finally(() => {
    requestAnimationFrame(() => setTimeout(onPainted));
    // A hidden page gets no frames.
    setTimeout(onPainted, 200);
  });
}

/** For reads that the first frame can do without: their results would render ahead of it. */
export function afterFirstPaint(): Promise<void> {
  return painted;
}
