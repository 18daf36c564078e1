import { publisher } from './publisher.ts';
import { cluster, queueSettings } from './queue-settings.ts';
import { routing } from './routing.ts';
import { worker } from './worker.ts';

export const TEMPLATES = { publisher, worker, routing, queueSettings, cluster };

export type TemplateName = keyof typeof TEMPLATES;
