import type { ReactNode } from 'react';

export const NextScene: () => ReactNode = () => null;
