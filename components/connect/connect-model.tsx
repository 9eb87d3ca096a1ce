import type { ReactNode } from 'react';

export const ConnectModel: (props: { onDone: () => void }) => ReactNode = () => null;
