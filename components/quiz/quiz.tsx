import type { ReactNode } from 'react';
import type { Conversation } from '@/lib/core/conversation';
export const Quiz: (props: { conversation: Conversation }) => ReactNode = () => null;
