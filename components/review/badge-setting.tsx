import type { ReactNode } from 'react';

export const BadgeSetting: () => ReactNode = () => null;
