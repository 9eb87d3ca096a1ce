import type { ReactNode } from 'react';
import type { Conversation } from '@/lib/core/conversation';
export const VoiceStage: (props: {
  conversation: Conversation;
  children: ReactNode;
}) => ReactNode = ({ children }) => children;
