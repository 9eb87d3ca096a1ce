import type { ReactNode } from 'react';
import type { PageMaterial } from '@/lib/core/scenario';
export const PageSource: (props: { page: PageMaterial }) => ReactNode = () => null;
