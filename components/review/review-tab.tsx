import type { ReactNode } from 'react';

export const ReviewTab: () => ReactNode = () => null;
