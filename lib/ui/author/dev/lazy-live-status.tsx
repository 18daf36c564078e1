'use client';

import { lazy } from 'react';

/** The root layout names it, so otherwise every page of every site would load it. */
export const LazyLiveStatus = lazy(async () => ({ default: (await import('./live-status.tsx')).LiveStatus }));
