import type { ReactNode } from 'react';

export const HistoryTab: () => ReactNode = () => null;
