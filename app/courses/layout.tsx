import type { ReactNode } from 'react';
import { RouteAnchors } from '@/lib/ui/learn/course/route-anchors.tsx';

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <>
      <RouteAnchors />
      {children}
    </>
  );
}
