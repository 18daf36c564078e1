import { LRUCache } from 'lru-cache';
import { EvalFlags, JSException, type JSValueHandle, type QuickJS } from 'quickjs-wasi';
import { type Transform, transform } from 'sucrase';
import { REQUIRE_KEY } from './bridge.ts';
import { PACKAGES } from './packages.ts';
import { fileAt, isRelative, resolveRelative } from './resolve.ts';
import { MAX_SOURCE_FILES, type SourceFiles } from './source.ts';
import { lineAt } from './source-text.ts';
import { studentFrames } from './stack-frames.ts';

export interface Script {
  kind: 'commonjs' | 'module';
  code: string;
}

/** The source of each bundle that a program uses, by name. */
export type Bundles = ReadonlyMap<string, string>;

// The wrapper shares the first line with the source, so that line numbers stay the student's.
const wrapped = (code: string) => `(function (exports, require, module, __filename, __dirname) {${code}\n})`;
const isTypeScript = (path: string) => /\.[cm]?ts$/.test(path);
const isIdentifier = (name: string) => /^[A-Za-z_$][\w$]*$/.test(name) && name !== 'default';
const quote = JSON.stringify;

function parses(code: string, transforms: Transform[]): boolean {
  try {
    transform(code, { transforms });
    return true;
  } catch {
    return false;
  }
}

/** The last few sources, since every play of a lab asks about the same ones. */
const hasTypes = new LRUCache<string, boolean>({
  max: MAX_SOURCE_FILES,
  memoMethod: (source) => !parses(source, []) && parses(source, ['typescript']),
});

/** Turns the student's files into what QuickJS evaluates, choosing between CommonJS and ES modules as Node does. */
export class Modules {
  private readonly imports = new Map<string, { from: string; specifier: string }>();
  private readonly scripts = new Map<string, Script>();

  constructor(
    private readonly vm: QuickJS,
    private readonly files: SourceFiles,
    private readonly bundles: Bundles,
    private readonly exportsOf: (name: string) => string[],
  ) {}

  read(path: string): string | undefined {
    const file = fileAt(path);
    return file !== undefined && Object.hasOwn(this.files, file) ? this.files[file] : undefined;
  }

  /** A name that resolves to nothing is passed on, for `require` inside to report in Node's words. */
  normalize(from: string, specifier: string): string {
    const name = isRelative(specifier)
      ? (resolveRelative(this.files, from, specifier) ?? specifier)
      : specifier.replace(/^node:/, '');
    this.imports.set(name, { from, specifier });
    return name;
  }

  /** The source of the ES module called `name`. Anything else is given a stand-in with the same exports. */
  load(name: string): string {
    const script = this.read(name) !== undefined && !name.endsWith('.json') ? this.script(name) : undefined;
    if (script?.kind === 'module') return script.code;
    const isEsPackage = PACKAGES[name]?.isEsModule;
    const names = new Set([...this.importFrom(name), ...(script || isEsPackage ? [] : this.namesImportedFrom(name))]);
    const exported = [...names]
      .filter(isIdentifier)
      .map((key, index) => `const e${index} = m.${key}; export { e${index} as ${key} };`);
    if (!isEsPackage) exported.push('export default m;');
    else if (names.has('default')) exported.push('export default m.default;');
    return `const m = globalThis[Symbol.for(${quote(REQUIRE_KEY)})](${quote(name)}); ${exported.join(' ')}`;
  }

  compileCommonJs(path: string): JSValueHandle {
    const { kind, code } = this.script(path);
    return this.vm.evalCode(wrapped(kind === 'module' ? this.convert(path, code, 'imports') : code), path);
  }

  compileBundle(name: string): JSValueHandle | undefined {
    const source = this.bundles.get(name);
    return source === undefined ? undefined : this.vm.evalCode(wrapped(source), 'node:internal');
  }

  script(path: string): Script {
    const script = this.scripts.get(path) ?? this.prepare(path);
    this.scripts.set(path, script);
    return script;
  }

  /** Imports are linked before any line runs, so the error for a missing module has to be told its place. */
  private importFrom(name: string): string[] {
    try {
      return this.exportsOf(name);
    } catch (error) {
      if (error instanceof JSException && error.handle.isError && studentFrames(error.stack ?? '').length === 0) {
        error.handle.setProp('stack', this.vm.newString(this.frameOfImport(name)));
      }
      throw error;
    }
  }

  private frameOfImport(name: string): string {
    const { from, specifier } = this.imports.get(name) ?? {};
    if (from === undefined) return '';
    const source = (this.read(from) ?? '').replace(/['"]/g, '`');
    return `    at ${from}:${lineAt(source, Math.max(0, source.indexOf(`\`${specifier}\``)))}:1\n`;
  }

  private prepare(path: string): Script {
    const source = (this.read(path) ?? '').replace(/^\uFEFF/, '').replace(/^#!/, '//');
    if (isTypeScript(path)) return this.classify(path, this.convert(path, source, 'typescript'));
    const script = this.classify(path, source);
    // A lab fixes its file names, so a student who likes types has to write them in a .js file.
    const isTyped = script.kind === 'module' && hasTypes.memo(source);
    return isTyped ? this.classify(path, this.convert(path, source, 'typescript')) : script;
  }

  /** What is not CommonJS is taken for an ES module. If it is neither, evaluating it reports the syntax error. */
  private classify(path: string, code: string): Script {
    if (!/\.m[jt]s$/.test(path) && this.parsesAsCommonJs(path, code)) return { kind: 'commonjs', code };
    const meta = quote({ url: `file://${path}`, filename: path, dirname: path.replace(/\/[^/]*$/, '') });
    return {
      kind: 'module',
      code: code.includes('import.meta') ? `Object.assign(import.meta, ${meta});${code}` : code,
    };
  }

  private parsesAsCommonJs(path: string, code: string): boolean {
    try {
      this.vm.evalCode(wrapped(code), path, EvalFlags.COMPILE_ONLY).dispose();
      return true;
    } catch (error) {
      if (error instanceof JSException && error.name === 'SyntaxError') return false;
      throw error;
    }
  }

  private convert(path: string, code: string, step: Transform): string {
    try {
      return transform(code, { transforms: [step], disableESTransforms: true, preserveDynamicImport: true }).code;
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      const [, message = error.message, line = 1, column = 1] = /^(.*) \((\d+):(\d+)\)$/s.exec(error.message) ?? [];
      const stack = `    at ${path}:${line}:${column}\n`;
      throw new JSException(
        this.vm.evalCode(`{ const error = new SyntaxError(${quote(message)}); error.stack = ${quote(stack)}; error }`),
      );
    }
  }

  /** A built-in exports these too, so that using one that is missing says so by name instead of failing to link. */
  private namesImportedFrom(name: string): string[] {
    const imports = Object.values(this.files).flatMap((text) => [
      ...text.matchAll(/\{([^{}]*)\}\s*from\s*['"](?:node:)?([\w/]+)['"]/g),
    ]);
    return imports.filter(([, , from]) => from === name).flatMap(([, list = '']) => list.match(/[\w$]+/g) ?? []);
  }
}
