import type { HandlersFor } from '@/lib/messaging/define';
import type { memoryRequests } from '@/lib/messaging/requests/memory';

export const memoryHandlers: (
  ports: import('@/lib/engine/ports').Ports,
) => HandlersFor<typeof memoryRequests> = () => ({});
