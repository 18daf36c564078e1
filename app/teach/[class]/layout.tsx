import type { ReactNode } from 'react';
import { type ClassProps, staffPage } from '@/app/request.ts';
import { StaffFrame } from '@/lib/ui/site/shell/staff-frame.tsx';

export default async function Layout(props: ClassProps & { children: ReactNode }) {
  return <StaffFrame staff={await staffPage(props)}>{props.children}</StaffFrame>;
}
