import type { ReactNode } from 'react';

export const DataSection: () => ReactNode = () => null;
