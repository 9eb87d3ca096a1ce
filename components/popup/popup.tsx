import type { ReactNode } from 'react';
import type { PopupTab } from '@/lib/panel/popup/popup-actions';
import { useSession } from '@/lib/panel/session';
import { PopupHome } from './popup-home';
import { QuickRoleplay } from './quick-roleplay';

/** The roleplay lives in storage, so the popup reopens on it after any outside click. */
export function Popup({ tab }: { tab: PopupTab }): ReactNode {
  const conversation = useSession((session) => session.conversation);
  return conversation ? (
    <QuickRoleplay key={conversation.id} {...{ conversation, tab }} />
  ) : (
    <PopupHome tab={tab} />
  );
}
