import type { ReactNode } from 'react';

export const WordList: () => ReactNode = () => null;
