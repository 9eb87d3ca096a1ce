import type { HandlersFor } from '@/lib/messaging/define';
import type { voiceRequests } from '@/lib/messaging/requests/voice';

export const voiceHandlers: (
  ports: import('@/lib/engine/ports').Ports,
) => HandlersFor<typeof voiceRequests> = () => ({});
