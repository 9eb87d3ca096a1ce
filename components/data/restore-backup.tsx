import type { ReactNode } from 'react';

export const RestoreBackup: () => ReactNode = () => null;
