// The unacknowledged deliveries of one channel. When two queues deliver during one step, RabbitMQ may hand out
// their tags in either order, so an operation picks a delivery by its place in an order that does not vary.
export class Deliveries {
  #held = [];

  get isEmpty() {
    return this.#held.length === 0;
  }

  add({ tag, step, source, noAck }) {
    if (noAck) return;
    this.#held.push({ tag, step, source });
    this.#held.sort((a, b) => a.step - b.step || a.source.localeCompare(b.source) || a.tag - b.tag);
  }

  /** Forgets the deliveries that settling number `index` covers, and returns the tag to send. */
  take(index, multiple) {
    const chosen = this.#held[index % this.#held.length];
    if (!chosen) return undefined;
    const together = this.#held.filter(({ step }) => step === chosen.step);
    const isRace = multiple && together.some(({ source }) => source !== chosen.source);
    const tag = isRace ? Math.max(...together.map((delivery) => delivery.tag)) : chosen.tag;
    this.#held = this.#held.filter((delivery) => (multiple ? delivery.tag > tag : delivery.tag !== tag));
    return tag;
  }

  clear() {
    this.#held = [];
  }
}
