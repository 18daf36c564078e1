// The lines with which nearly every example starts: its imports, a connection and a channel.

/** A URL in quotes, in a variable or from the environment. Options are never routine. */
const ADDRESS = String.raw`(['"][^'"?]*['"]|[\w.]+( \?\? '[^'?]*')?|(os|System)\.\w+\("\w+"\)|os\.environ\['\w+'\])?`;

interface Setup {
  connects: RegExp;
  around: RegExp;
}

const oneOf = (...patterns: string[]) => new RegExp(`^(${patterns.join('|')});?$`);
const { raw } = String;

const NODE: Setup = {
  connects: oneOf(raw`(const|let) \w+ = await [\w.]*connect\(${ADDRESS}\)`),
  around: oneOf(
    raw`import [^'"]+ from ['"][^'"]+['"]`,
    raw`const [^=]+ = require\(['"][^'"]+['"]\)`,
    raw`(const|let) (ch|channel) = await \w+\.createChannel\(\)`,
  ),
};

const PYTHON: Setup = {
  connects: oneOf(raw`\w+ = pika\.BlockingConnection\((pika\.(URL|Connection)Parameters\(${ADDRESS}\))?\)`),
  around: oneOf(raw`(from [\w.]+ )?import [\w., ]+`, raw`(ch|channel) = \w+\.channel\(\)`),
};

const GO: Setup = {
  connects: oneOf(raw`\w+, err :?= amqp\w*\.Dial\(${ADDRESS}\)`),
  around: oneOf(
    raw`package \w+|import \(|(import )?(\w+ )?"[\w./-]+"|[)}]`,
    raw`func (main|must|check|failOnError)\(.*\) \{`,
    raw`if err != nil \{|return err|(log\.\w+|panic|must|check|failOnError)\(.*\berr\b.*\)`,
    raw`\w+, err :?= \w+\.Channel\(\)|defer \w+\.Close\(\)`,
  ),
};

const JAVA: Setup = {
  connects: oneOf(raw`\w+ \w+ = (\w+\.newConnection\(\)|new CachingConnectionFactory\(${ADDRESS}\))`),
  around: oneOf(
    raw`(package|import( static)?) [\w.*]+`,
    raw`\w+ \w+ = (new ConnectionFactory|\w+\.createChannel)\(\)`,
    raw`\w+\.set(Host|Uri)\(${ADDRESS}\)`,
    raw`(public )?class \w+ \{|public static void main\(.*\{`,
  ),
};

const SETUPS = new Map([
  ...['js', 'javascript', 'ts', 'typescript'].map((name) => [name, NODE] as const),
  ...['py', 'python'].map((name) => [name, PYTHON] as const),
  ['go', GO],
  ['java', JAVA],
]);

const LONGEST_LINE = 200;

/**
 * How many of a block's first lines only set up its connection. A line that is marked, or has a comment, is there to be
 * read, so the count stops before it. It is 0 for a block that does not connect, or does nothing else.
 */
export function setupLineCount(code: string, language: string, mark = ''): number {
  const setup = SETUPS.get(language);
  if (!setup) return 0;
  const lines = code.split('\n').map((line) => line.trim());
  const firstMarked = Math.min(...(mark.match(/\d+/g) ?? []).map(Number));
  const isRoutine = (line: string) =>
    line === '' || (line.length <= LONGEST_LINE && (setup.connects.test(line) || setup.around.test(line)));
  const count = lines.findIndex((line, index) => index + 1 >= firstMarked || !isRoutine(line));
  const folded = lines.slice(0, Math.max(0, count));
  return folded.filter(Boolean).length > 1 && folded.some((line) => setup.connects.test(line)) ? count : 0;
}
