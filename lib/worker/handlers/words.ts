import type { HandlersFor } from '@/lib/messaging/define';
import type { wordRequests } from '@/lib/messaging/requests/words';

export const wordHandlers: (
  ports: import('@/lib/engine/ports').Ports,
) => HandlersFor<typeof wordRequests> = () => ({});
