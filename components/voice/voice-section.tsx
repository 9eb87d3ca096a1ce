import type { ReactNode } from 'react';

export const VoiceSection: () => ReactNode = () => null;
