import { useEffect, useState } from 'react';

let hasPainted = false;

/** False until the page's first frame is on screen, so that what is out of sight can wait for it. */
export function usePainted(): boolean {
  const [painted, setPainted] = useState(hasPainted);
  useEffect(() => {
    if (painted) return;
    const idle = requestIdleCallback(() => setPainted((hasPainted = true)), { timeout: 200 });
    return () => cancelIdleCallback(idle);
  }, [painted]);
  return painted;
}
