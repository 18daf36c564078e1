import type { HostCalls } from '../bridge.ts';

/** The parameter of the function that wraps the whole guest bundle, so no student code can name it. */
declare const hostCalls: HostCalls;

export const host = hostCalls;
