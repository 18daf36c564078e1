import type { Message } from '../message.ts';
import type { Binding } from './exchanges.ts';
import type { Matcher } from './matchers.ts';

class TrieNode {
  readonly children = new Map<string, TrieNode>();
  readonly bindings = new Set<Binding>();
  /** The last step of matching that reached this node. */
  reachedAt = 0;

  constructor(
    readonly word: string,
    readonly parent: TrieNode | null,
  ) {}
}

const wordsOf = (key: string) => (key === '' ? [] : key.split('.'));

/** Patterns in a trie, walked a word at a time along all paths at once, so that `#.#.#` costs no more than `#`. */
export class TopicMatcher implements Matcher {
  private readonly root = new TrieNode('', null);
  private step = 0;

  add(binding: Binding): void {
    this.nodeFor(binding).bindings.add(binding);
  }

  remove(binding: Binding): void {
    let node = this.nodeFor(binding);
    node.bindings.delete(binding);
    for (; node.parent && node.bindings.size + node.children.size === 0; node = node.parent) {
      node.parent.children.delete(node.word);
    }
  }

  match(message: Message): Binding[] {
    const found: Binding[] = [];
    for (const key of message.routingKeys) {
      for (const node of this.walk(wordsOf(key))) for (const binding of node.bindings) found.push(binding);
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
        this.reach(node.children.get(word), next);
        this.reach(node.children.get('*'), next);
      }
      reached = next;
    }
    return reached;
  }

  /** A `#` may stand for no words, so reaching a node also reaches the `#` below it. */
  private reach(from: TrieNode | undefined, reached: TrieNode[]): void {
    for (let node = from; node && node.reachedAt !== this.step; node = node.children.get('#')) {
      node.reachedAt = this.step;
      reached.push(node);
    }
  }

  private nodeFor(binding: Binding): TrieNode {
    let node = this.root;
    for (const word of wordsOf(binding.routingKey)) {
      const child = node.children.get(word) ?? new TrieNode(word, node);
      node.children.set(word, child);
      node = child;
    }
    return node;
  }
}
