import type { ReactNode } from 'react';

export const ProgressTab: () => ReactNode = () => null;
