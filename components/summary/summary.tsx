import type { ReactNode } from 'react';
import type { Conversation } from '@/lib/core/conversation';
export const Summary: (props: { conversation: Conversation }) => ReactNode = () => null;
