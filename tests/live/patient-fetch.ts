const DISPATCHER = Symbol.for('undici.globalDispatcher.1');

type Dispatcher = { constructor: new (options: object) => Dispatcher };

/** Node's fetch gives up after five silent minutes, which Chrome's does not. The adapter decides. */
export function liftFetchTimeouts() {
  // Node sets its dispatcher up on the first use of any part of fetch.
  new Headers();
  const holder = globalThis as unknown as Record<symbol, Dispatcher | undefined>;
  const usual = holder[DISPATCHER];
  if (usual) holder[DISPATCHER] = new usual.constructor({ headersTimeout: 0, bodyTimeout: 0 });
}
