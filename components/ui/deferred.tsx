import { useEffect, useState, type ComponentType, type ReactNode } from 'react';

interface Waiting {
  /** What to show until the code is there. */
  meanwhile?: ReactNode;
}

/**
 * A component whose code loads when it is first shown. `React.lazy` would do, but Suspense holds
 * its content back for 300 ms, which is longer than a tab may take to open.
 */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props & Waiting> {
  let loaded: ComponentType<Props> | undefined;
  return function Deferred(props: Props & Waiting): ReactNode {
    const [Loaded, setLoaded] = useState(() => loaded);
    useEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => setLoaded(() => (loaded = component)),
        // Thrown from an updater, so that the nearest error boundary hears of it.
        (error: unknown) =>
          setLoaded(() => {
            throw error;
          }),
      );
    }, [Loaded]);
    return Loaded ? <Loaded {...props} /> : props.meanwhile;
  };
}
