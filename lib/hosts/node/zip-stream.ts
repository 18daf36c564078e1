import { deflateRawSync } from 'node:zlib';
import { Zip, ZipPassThrough } from 'fflate';

export interface ZipEntry {
  path: string;
  text: string;
}

/** A whole file at once. A zip holds on to its entries, and each of fflate's own keeps a compressor's buffers. */
class Deflated extends ZipPassThrough {
  override compression = 8;

  protected override process(bytes: Uint8Array<ArrayBuffer>): void {
    this.ondata(null, deflateRawSync(bytes), true);
  }
}

async function* chunksOf(batches: AsyncIterable<ZipEntry[]>) {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for await (const batch of batches) {
    for (const { path, text } of batch) {
      const file = new Deflated(path);
      // Without Unix as its system, Info-ZIP's unzip reads a name as code page 437, whatever its flag says.
      Object.assign(file, { os: 3, attrs: 0o100644 << 16 });
      zip.add(file);
      file.push(Buffer.from(text), true);
    }
    if (ready.length > 0) yield Buffer.concat(ready.splice(0));
  }
  zip.end();
  yield Buffer.concat(ready);
}

/** The next batch is asked for only as the reader takes the last. A failure breaks the stream, so no part passes for the whole. */
export function zipStream(batches: AsyncIterable<ZipEntry[]>): ReadableStream<Uint8Array> {
  const chunks = chunksOf(batches);
  return new ReadableStream({
    async pull(controller) {
      const { value } = await chunks.next();
      if (value) controller.enqueue(value);
      else controller.close();
    },
    cancel: async () => void (await chunks.return()),
  });
}
