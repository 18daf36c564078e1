/** Finding and removing what a broker's export must not pass on: users, hashes and addresses with passwords. */

export interface Credential {
  /** Its position in the text. */
  at: number;
  what: string;
}

/** A slash may be escaped, as in JSON or a pattern. Each part is bounded, so that a long text is searched in linear time. */
const LOGIN = /(?<=\w:(?:\\{0,2}\/){2})([^\s:/"`]{0,200}):((?!\d+[/?#])(?:(?!:\/\/)[^\s"`]){1,200})@(?=[\w[/$<{])/g;
const ENCODED_LOGIN = /(?<=\w%3A%2F%2F)((?:(?!%3A|%2F)[\w%.~-]){0,200})%3A([\w%.~-]{1,200})%40/gi;
/** A shovel's address can carry the password of its TLS key. */
const QUERY = /(?<=amqps?:[^\s"`]{1,500}[?&])(password)=([^\s"'`&]{1,200})/gi;
const ADDRESSES = [LOGIN, ENCODED_LOGIN, QUERY];

const PLACEHOLDER = /^(PASS(WORD)?|\*+|\.{3}|…|<.*>|\$?\{.*\}|\$[A-Z_]+|%s|' ?\+.*\+ ?')$/;

/** RabbitMQ's published default, and what an author writes in place of a password. */
const isHarmless = (user: string, password: string) =>
  (user === 'guest' && password === 'guest') ||
  PLACEHOLDER.test(password) ||
  (/^user(name)?$/.test(user) && /^pass(word)?$/.test(password));

/** As JSON, YAML or JavaScript spell a field, also inside a quoted string. */
const field = (name: string) => String.raw`\b${name}\\?["']?\s{0,20}:\s{0,20}`;
const ACCOUNTS: [RegExp, string][] = [
  [new RegExp(String.raw`${field('password_hash')}\\?["']?[\w+/=-]{4}`), 'a password hash'],
  [new RegExp(String.raw`${field('hashing_algorithm')}\\?["']?rabbit_`), 'a broker’s users'],
  [
    new RegExp(
      String.raw`${field('users')}[[-](?=[\s\S]{0,400}?${field('password')})(?=[\s\S]{0,400}?${field('tags')})`,
    ),
    'a broker’s users',
  ],
  [new RegExp(String.raw`${field('permissions')}[[-](?=[\s\S]{0,400}?${field('configure')})`), 'users’ permissions'],
];

/** The first of each kind. */
export function credentialsIn(text: string): Credential[] {
  const accounts = ACCOUNTS.flatMap(([pattern, what]) => {
    const at = text.search(pattern);
    return at < 0 ? [] : { at, what };
  });
  const address = ADDRESSES.flatMap((pattern) => [...text.matchAll(pattern)]).find(
    ([, user = '', password = '']) => !isHarmless(user, password),
  );
  return address ? [...accounts, { at: address.index, what: 'an address with a password' }] : accounts;
}

/** Says which of these files holds a credential, if one does. It never quotes it. */
export function credentialFault(files: Record<string, string>): string | undefined {
  for (const [name, text] of Object.entries(files)) {
    const [found] = credentialsIn(text);
    if (found) return `Line ${text.slice(0, found.at).split('\n').length} of ${name} holds ${found.what}. Take it out.`;
  }
  return undefined;
}

const SECRET_KEY = /(pass(word|wd|phrase)(_hash)?|secret|hashing_algorithm)$/i;

/** A copy of JSON data. Addresses lose their user and password, so names that were equal stay equal. */
export function withoutCredentials<Value>(value: Value, onRemoved: () => void): Value {
  const cleanText = (text: string) => {
    let clean = text;
    for (const pattern of /[@%=]/.test(text) ? ADDRESSES : []) clean = clean.replace(pattern, '');
    // A whole export can be inside one argument.
    if (clean.includes(':') && credentialsIn(clean).length > 0) clean = '(removed)';
    if (clean !== text) onRemoved();
    return clean;
  };
  const cleaned = (item: unknown): unknown => {
    if (typeof item === 'string') return cleanText(item);
    if (typeof item !== 'object' || item === null) return item;
    if (Array.isArray(item)) return item.map(cleaned);
    const entries = Object.entries(item).flatMap(([key, inner]) => {
      const isAccounts = ['users', 'permissions'].includes(key) && typeof inner === 'object';
      const isSecret = SECRET_KEY.test(key) && typeof inner !== 'boolean';
      if (!isAccounts && !isSecret) return [[cleanText(key), cleaned(inner)]];
      onRemoved();
      return [];
    });
    return Object.fromEntries(entries);
  };
  return cleaned(value) as Value;
}
