import type { ReactNode } from 'react';

export const PageStarter: () => ReactNode = () => null;
