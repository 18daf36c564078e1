/** Policies and operator policies: which one applies to what, and what the two come to together. */

import type { Core } from '../core.ts';
import type { PlainTable, PlainValue, QueueType } from '../events.ts';
import { noteChange } from '../notes.ts';
import { QUEUE_KEYS } from '../queues/keys.ts';
import { QUEUE_TYPES } from '../queues/types.ts';

export interface Policy {
  name: string;
  operator: boolean;
  pattern: string;
  applyTo: string;
  priority: number;
  definition: PlainTable;
}

export interface AppliedPolicies {
  policy: string | undefined;
  operatorPolicy: string | undefined;
  definition: PlainTable;
}

/** A negative delivery limit means none, so any real limit is the stricter one. */
export const stricter = (a: number, b: number) => (a < 0 || b < 0 ? Math.max(a, b) : Math.min(a, b));

function merged(key: string, value: PlainValue | undefined, imposed: PlainValue): PlainValue {
  const rule = key === 'ha-params' ? 'higher' : QUEUE_KEYS.get(key)?.policy?.operator;
  if (rule === 'imposed' || typeof value !== 'number' || typeof imposed !== 'number') return imposed;
  return rule === 'higher' ? Math.max(value, imposed) : stricter(value, imposed);
}

/** Whether a policy with this key can apply to a queue of this type. */
export function keyFits(name: string, type: QueueType): boolean {
  const key = QUEUE_KEYS.get(name);
  if (key) return key.types.includes(type) || key.policy?.fitsEveryType === true;
  return type === 'classic' || !name.startsWith('ha-');
}

/** RabbitMQ's patterns are PCRE. This accepts the leading `(?i)` that people use, and otherwise what JavaScript does. */
export const compilePattern = (pattern: string) =>
  pattern.startsWith('(?i)') ? new RegExp(pattern.slice(4), 'i') : new RegExp(pattern);

export class Policies {
  /** By descending priority, then by name. */
  private entries: { policy: Policy; regex: RegExp }[] = [];

  constructor(private readonly core: Core) {}

  list(operator: boolean): Policy[] {
    return this.entries.map(({ policy }) => policy).filter((policy) => policy.operator === operator);
  }

  set(policy: Policy): void {
    const { name, operator, pattern, definition } = policy;
    this.drop(name, operator);
    this.entries.push({ policy, regex: compilePattern(pattern) });
    this.entries.sort((a, b) => b.policy.priority - a.policy.priority || (a.policy.name < b.policy.name ? -1 : 1));
    this.core.log.follow(this.core.log.emit?.({ type: 'policy-set', name, operator, pattern, definition }));
    if ('ha-mode' in definition) noteChange(this.core, 'mirroring');
    this.reapply();
  }

  /** Returns whether there was such a policy. */
  clear(name: string, operator: boolean): boolean {
    if (!this.drop(name, operator)) return false;
    this.core.log.follow(this.core.log.emit?.({ type: 'policy-cleared', name, operator }));
    this.reapply();
    return true;
  }

  forExchange(name: string): Policy | undefined {
    return this.best(name, false, ({ applyTo }) => applyTo === 'all' || applyTo === 'exchanges');
  }

  /** A policy with even one key that the queue's type does not support passes that queue by. */
  forQueue(name: string, type: QueueType): AppliedPolicies {
    const { policyTarget } = QUEUE_TYPES[type];
    const fits = ({ applyTo, definition }: Policy) =>
      ['all', 'queues', policyTarget].includes(applyTo) && Object.keys(definition).every((key) => keyFits(key, type));
    const [policy, imposed] = [this.best(name, false, fits), this.best(name, true, fits)];
    const definition = { ...policy?.definition };
    for (const [key, value] of Object.entries(imposed?.definition ?? {})) {
      definition[key] = merged(key, definition[key], value);
    }
    return { policy: policy?.name, operatorPolicy: imposed?.name, definition };
  }

  private best(name: string, operator: boolean, fits: (policy: Policy) => boolean): Policy | undefined {
    return this.entries.find(({ policy, regex }) => policy.operator === operator && fits(policy) && regex.test(name))
      ?.policy;
  }

  private drop(name: string, operator: boolean): boolean {
    const before = this.entries.length;
    this.entries = this.entries.filter(({ policy }) => policy.name !== name || policy.operator !== operator);
    return this.entries.length < before;
  }

  private reapply(): void {
    const { exchanges, queues, log } = this.core;
    for (const exchange of exchanges.all()) exchanges.applyPolicy(exchange);
    const { cause } = log;
    for (const queue of [...queues.values()]) {
      log.cause = cause;
      queue.applyPolicies();
    }
  }
}
