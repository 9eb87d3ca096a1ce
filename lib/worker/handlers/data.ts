import type { HandlersFor } from '@/lib/messaging/define';
import type { dataRequests } from '@/lib/messaging/requests/data';

export const dataHandlers: (
  ports: import('@/lib/engine/ports').Ports,
) => HandlersFor<typeof dataRequests> = () => ({});
