import { createContext } from 'react';

/** The virtual time on show. It changes at every frame, so only countdowns read it. */
export const Clock = createContext(0);
