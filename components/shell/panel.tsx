import type { ComponentType, ReactNode } from 'react';
import { t } from '@/lib/i18n';
import { useAppState } from '@/lib/panel/app-state';
import { useNavigation, type Screen, type Tab } from '@/lib/panel/navigation';
import { DataNotices } from '../backup/data-notices';
import { PageRequests } from '../page/page-requests';
import { FirstRun } from '../profiles/first-run';
import { deferred } from '../ui/deferred';
import { ErrorBoundary } from '../ui/error-boundary';
import { Header } from './header';
import { TalkTab } from './talk-tab';

const TAB_BODIES: Record<Tab, ComponentType> = {
  talk: TalkTab,
  review: deferred(async () => (await import('../review/review-tab')).ReviewTab),
  history: deferred(async () => (await import('../history/history-tab')).HistoryTab),
  progress: deferred(async () => (await import('../progress/progress-tab')).ProgressTab),
};

const SCREENS: Record<Screen, ComponentType> = {
  settings: deferred(async () => (await import('../settings/settings-screen')).SettingsScreen),
  profiles: deferred(async () => (await import('../profiles/profiles-screen')).ProfilesScreen),
  connect: deferred(async () => (await import('../settings/connect-screen')).ConnectScreen),
  writing: deferred(async () => (await import('../writing/writing-screen')).WritingScreen),
  reading: deferred(async () => (await import('../reading/reading-screen')).ReadingScreen),
  conversations: deferred(
    async () => (await import('../scenes/past-conversations')).PastConversations,
  ),
};

export function Panel(): ReactNode {
  const profileId = useAppState(({ profile }) => profile?.id);
  const { tab, screen } = useNavigation();
  const Body = screen ? SCREENS[screen] : TAB_BODIES[tab];
  const column = 'flex min-h-0 flex-1 flex-col';
  return (
    <div className="flex h-dvh flex-col">
      {profileId && <Header />}
      <main className={column}>
        <DataNotices />
        {profileId ? (
          // Keyed by profile, so that nothing on screen survives a switch.
          <div
            key={profileId}
            className={column}
            {...(!screen && { role: 'tabpanel', 'aria-label': t(`common.tab.${tab}`) })}
          >
            <PageRequests />
            <ErrorBoundary key={screen ?? tab}>
              <Body />
            </ErrorBoundary>
          </div>
        ) : (
          <FirstRun />
        )}
      </main>
    </div>
  );
}
