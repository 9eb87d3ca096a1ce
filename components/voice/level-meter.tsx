import type { ReactNode } from 'react';
import { useVoice } from '@/lib/panel/voice/state';

export function LevelMeter(): ReactNode {
  const percent = useVoice(({ level }) => Math.round(level * 100));
  return (
    <div
      role="meter"
      aria-label="Microphone level"
      aria-valuenow={percent}
      className="h-1.5 overflow-hidden rounded-full bg-line"
    >
      <div
        style={{ width: `${percent}%` }}
        className="h-full rounded-full bg-accent duration-75 motion-safe:transition-[width]"
      />
    </div>
  );
}
