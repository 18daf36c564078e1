// What `import 'server-only'` resolves to. Next refuses that import in a client's bundle by its name, while the package
// of that name would also throw in the command, the graders and the tests.
export {};
