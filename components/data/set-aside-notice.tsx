import type { ReactNode } from 'react';

export const SetAsideNotice: () => ReactNode = () => null;
