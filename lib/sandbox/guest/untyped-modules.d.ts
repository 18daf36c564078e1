// These ship without types. Each stands in for the Node module or global that it is typed as.
declare module 'path-browserify' {
  const path: typeof import('node:path').posix;
  export default path;
}
declare module 'readable-stream' {
  const stream: typeof import('node:stream');
  export default stream;
}
declare module 'util/util.js' {
  const util: typeof import('node:util');
  export default util;
}
declare module 'core-js-pure/actual/url/index.js' {
  export default URL;
}
declare module 'core-js-pure/actual/url-search-params/index.js' {
  export default URLSearchParams;
}
declare module 'amqplib-internals/*';
declare module 'amqp-connection-manager-internals/*';
