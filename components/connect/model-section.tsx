import type { ReactNode } from 'react';

export const ModelSection: () => ReactNode = () => null;
