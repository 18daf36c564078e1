// What Python's WebAssembly may call once it has started. Everything else, its bridge to JavaScript above all, throws.

const FILES = `fcntl64 openat faccessat chdir chmod dup dup3 fstat64 stat64 newfstatat lstat64 ftruncate64 getcwd
  getdents64 mkdirat readlinkat unlinkat rmdir renameat utimensat ioctl fdatasync getuid32_js umask_js`;

const OTHERS = `fd_close fd_read fd_write fd_sync fd_fdstat_get fd_seek fd_pread fd_pwrite _try_fcntl64 clock_res_get
  _tzset_js _timegm_js _mktime_js _localtime_js _gmtime_js emscripten_get_heap_max _PyEM_TrampolineCall_JS`;

/** The files are Emscripten's own, in memory. */
const HARMLESS = new Set([...FILES.split(/\s+/).map((name) => `__syscall_${name}`), ...OTHERS.split(/\s+/)]);

export type Import = (...args: never[]) => unknown;

export class Forbidden extends Error {}

/** Puts a gate before every import. Until `replacements` gives something, the gates are open. */
export function gateImports(
  imports: Record<string, unknown>,
  replacements: () => Record<string, (original: Import) => Import> | undefined,
): void {
  for (const [name, original] of Object.entries(imports)) {
    if (typeof original !== 'function' || HARMLESS.has(name)) continue;
    let replaced: Import | undefined;
    const gate = (...args: never[]) => {
      const table = replacements();
      if (!table) return original(...args);
      replaced ??= table[name]?.(original as Import);
      if (!replaced) throw new Forbidden(name);
      return replaced(...args);
    };
    // Emscripten reads a function's signature from it.
    imports[name] = Object.assign(gate, original);
  }
}
