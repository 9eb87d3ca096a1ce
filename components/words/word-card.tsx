import type { ReactNode } from 'react';
import type { PageLink } from '@/lib/core/scenario';
export const WordCard: (props: {
  word: string;
  sentence: string;
  page: PageLink | null;
  onClose: () => void;
}) => ReactNode = () => null;
