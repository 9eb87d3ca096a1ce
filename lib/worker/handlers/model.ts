import type { HandlersFor } from '@/lib/messaging/define';
import type { modelRequests } from '@/lib/messaging/requests/model';

export const modelHandlers: (
  ports: import('@/lib/engine/ports').Ports,
) => HandlersFor<typeof modelRequests> = () => ({});
