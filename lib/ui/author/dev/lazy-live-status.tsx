'use client';

import { type ComponentProps, lazy } from 'react';

const LiveStatus = lazy(async () => ({ default: (await import('./live-status.tsx')).LiveStatus }));

/** The root layout names it, so otherwise every page of every site would load it. */
export function LazyLiveStatus(props: ComponentProps<typeof LiveStatus>) {
  return <LiveStatus {...props} />;
}
