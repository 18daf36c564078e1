import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request as plainRequest } from 'node:http';
import { createServer, request } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

/** Ends TLS on loopback. Like nginx by default, it sends neither the visitor's Host nor any X-Forwarded header. */
export async function startProxy(dir) {
  const [keyFile, certFile] = [join(dir, 'key.pem'), join(dir, 'cert.pem')];
  const options = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=proxy -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...options.split(' '), '-keyout', keyFile, '-out', certFile], { stdio: 'ignore' });
  const cert = readFileSync(certFile);
  const upstream = { host: '127.0.0.1', port: 0 };
  const server = createServer({ key: readFileSync(keyFile), cert }, (incoming, outgoing) => {
    const headers = { ...incoming.headers, host: `${upstream.host}:${upstream.port}` };
    const onward = plainRequest({ ...upstream, method: incoming.method, path: incoming.url, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(onward.on('error', () => outgoing.writeHead(502).end()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `https://127.0.0.1:${server.address().port}`;

  /** A browser that trusts the proxy's certificate, with a cookie jar. */
  function visitor() {
    let cookie = '';
    return async (method, path, data?, headers = {}) => {
      const sent = request(origin + path, { method, ca: cert, agent: false, headers: { cookie, origin, ...headers } });
      const [reply] = await once(sent.end(JSON.stringify(data)), 'response');
      cookie = reply.headers['set-cookie']?.[0].split(';')[0] ?? cookie;
      const body = await text(reply);
      const isJson = reply.headers['content-type']?.includes('json');
      return { status: reply.statusCode, headers: reply.headers, body: isJson ? JSON.parse(body) : body };
    };
  }
  return { origin, upstream, visitor, close: () => server.close() };
}
