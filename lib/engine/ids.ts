import { formatId } from '@/lib/core/primitives';

/** Ids that sort in the order they were made, even within one millisecond. */
export function createIdSource(now: () => Date): (prefix: string) => string {
  let made = 0;
  return (prefix) => {
    made = (made + 1) % 36 ** 3;
    const count = made.toString(36).padStart(3, '0');
    return formatId(prefix, now(), count + crypto.randomUUID().slice(0, 6));
  };
}
