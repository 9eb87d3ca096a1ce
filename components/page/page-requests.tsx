import type { ReactNode } from 'react';

export const PageRequests: () => ReactNode = () => null;
