import type { ReactNode } from 'react';
import type { TutorMessage } from '@/lib/core/message';
export const HeardLine: (props: {
  line: TutorMessage | null;
  isNewest: boolean;
  children: ReactNode;
}) => ReactNode = ({ children }) => children;
