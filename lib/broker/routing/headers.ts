import { erlangBinary, erlangField } from '../erlang.ts';
import { precondition } from '../errors.ts';
import { EMPTY_TABLE, type Field, type Table, textOf } from '../fields.ts';
import type { Message } from '../message.ts';
import type { Binding } from './exchanges.ts';
import { Index } from './index-by-key.ts';
import type { Matcher } from './matchers.ts';

const MODES = ['all', 'any', 'all-with-x', 'any-with-x'];
const ALWAYS = '';

export function checkHeadersBinding(args: Table): void {
  const mode = args.get('x-match');
  if (!mode) return;
  if (mode.type !== 'longstr') {
    throw precondition(`Invalid x-match field type ${mode.type} (value ${erlangField(mode)}); expected longstr`);
  }
  if (MODES.includes(mode.value)) return;
  const expected = 'expected all, any, all-with-x, or any-with-x';
  throw precondition(`Invalid x-match field value ${erlangBinary(mode.value)}; ${expected}`);
}

/** Facts about a message, as text: that it has a header, and that the header has a value. */
const presence = (name: string) => `${name.length}:${name}`;
const equality = (name: string, field: Field) =>
  `${presence(name)}=${field.type === 'timestamp' ? field.value * 1000n : erlangField(field)}`;

interface Rule {
  binding: Binding;
  /** Facts that must all hold, beyond the one that the rule was found by. */
  required: string[];
  filedUnder: string[];
}

export class HeadersMatcher implements Matcher {
  private readonly index = new Index<Rule>();
  private readonly rules = new Map<Binding, Rule>();

  add(binding: Binding): void {
    const mode = textOf(binding.arguments.get('x-match')) ?? 'all';
    const facts = [...binding.arguments]
      .filter(([name]) => name !== 'x-match' && (mode.endsWith('-with-x') || !name.startsWith('x-')))
      .map(([name, field]) => (field.type === 'void' ? presence(name) : `${presence(name)}=${erlangField(field)}`));
    const [rarest = ALWAYS] = facts.toSorted((a, b) => this.index.count(a) - this.index.count(b));
    const rule = mode.startsWith('any')
      ? { binding, required: [], filedUnder: facts }
      : { binding, required: facts, filedUnder: [rarest] };
    this.rules.set(binding, rule);
    for (const fact of rule.filedUnder) this.index.add(fact, rule);
  }

  remove(binding: Binding): void {
    const rule = this.rules.get(binding) as Rule;
    this.rules.delete(binding);
    for (const fact of rule.filedUnder) this.index.remove(fact, rule);
  }

  match(message: Message): Binding[] {
    const facts = new Set([ALWAYS]);
    for (const [name, field] of message.properties.headers ?? EMPTY_TABLE) {
      // A dead letter's history is added to its headers only on the way out.
      if (message.deaths.length > 0 && name === 'x-death') continue;
      facts.add(presence(name)).add(equality(name, field));
    }
    const found: Binding[] = [];
    for (const fact of facts) {
      for (const rule of this.index.get(fact)) if (rule.required.every((f) => facts.has(f))) found.push(rule.binding);
    }
    return found;
  }
}
