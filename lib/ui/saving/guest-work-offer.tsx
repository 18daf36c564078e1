'use client';

import { type ComponentType, useEffect, useState } from 'react';

/** Loads the questions about a guest's work, which a page does not need in order to show. */
export function GuestWorkOffer() {
  const [Prompts, setPrompts] = useState<ComponentType>();
  useEffect(() => {
    // Not `lazy`, whose failure to load would take the page with it. The next page asks instead.
    import('./guest-work-prompts.tsx').then(
      ({ GuestWorkPrompts }) => setPrompts(() => GuestWorkPrompts),
      () => {},
    );
  }, []);
  return Prompts && <Prompts />;
}
