import type { ReactNode } from 'react';

export const ListenButton: (props: { text: string }) => ReactNode = () => null;
