'use client';

import { Printer } from 'lucide-react';
import { Button } from '../../kit/button.tsx';
import { useHydrated } from '../../kit/use-hydrated.ts';

export function PrintButton() {
  return (
    <Button disabled={!useHydrated()} onClick={() => print()}>
      <Printer size={16} /> Print or save as PDF
    </Button>
  );
}
