import type { ReactNode } from 'react';
import { useSession } from '@/lib/panel/session';
import { ConversationScreen } from '../conversation/conversation-screen';
import { SceneList } from '../scenes/scene-list';

export function TalkTab(): ReactNode {
  const conversation = useSession((session) => session.conversation);
  return conversation ? (
    <ConversationScreen key={conversation.id} conversation={conversation} />
  ) : (
    <SceneList />
  );
}
