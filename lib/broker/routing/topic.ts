import type { Message } from '../message.ts';
import type { Binding } from './exchanges.ts';
import type { Matcher } from './matchers.ts';

class TrieNode {
  /** Wildcards have fields of their own, since every step looks for both. */
  star: TrieNode | undefined;
  hash: TrieNode | undefined;
  literals: Map<string, TrieNode> | undefined;
  bindings: Set<Binding> | undefined;
  /** The last step of matching that reached this node. */
  reachedAt = 0;

  constructor(
    readonly word: string,
    readonly parent: TrieNode | null,
  ) {}

  get isBare(): boolean {
    return !this.star && !this.hash && !this.literals?.size && !this.bindings?.size;
  }

  child(word: string): TrieNode | undefined {
    return word === '*' ? this.star : word === '#' ? this.hash : this.literals?.get(word);
  }

  setChild(word: string, child: TrieNode | undefined): void {
    if (word === '*') this.star = child;
    else if (word === '#') this.hash = child;
    else if (child) this.literals = (this.literals ?? new Map()).set(word, child);
    else this.literals?.delete(word);
  }
}

const wordsOf = (key: string) => (key === '' ? [] : key.split('.'));

/** Patterns in a trie, walked a word at a time along all paths at once, so that `#.#.#` costs no more than `#`. */
export class TopicMatcher implements Matcher {
  private readonly root = new TrieNode('', null);
  private step = 0;

  add(binding: Binding): void {
    const node = this.nodeFor(binding);
    node.bindings = (node.bindings ?? new Set<Binding>()).add(binding);
  }

  remove(binding: Binding): void {
    let node = this.nodeFor(binding);
    node.bindings?.delete(binding);
    for (; node.parent && node.isBare; node = node.parent) {
      node.parent.setChild(node.word, undefined);
    }
  }

  match(message: Message): Binding[] {
    const found: Binding[] = [];
    for (const key of message.routingKeys) {
      for (const node of this.walk(wordsOf(key))) for (const binding of node.bindings ?? []) found.push(binding);
    }
    return found;
  }

  private walk(words: string[]): TrieNode[] {
    let reached: TrieNode[] = [];
    this.step++;
    this.reach(this.root, reached);
    for (const word of words) {
      const next: TrieNode[] = [];
      this.step++;
      for (const node of reached) {
        if (node.word === '#') this.reach(node, next);
        this.reach(node.literals?.get(word), next);
        this.reach(node.star, next);
      }
      reached = next;
    }
    return reached;
  }

  /** A `#` may stand for no words, so reaching a node also reaches the `#` below it. */
  private reach(from: TrieNode | undefined, reached: TrieNode[]): void {
    for (let node = from; node && node.reachedAt !== this.step; node = node.hash) {
      node.reachedAt = this.step;
      reached.push(node);
    }
  }

  private nodeFor(binding: Binding): TrieNode {
    let node = this.root;
    for (const word of wordsOf(binding.routingKey)) {
      const child = node.child(word) ?? new TrieNode(word, node);
      node.setChild(word, child);
      node = child;
    }
    return node;
  }
}
