import { type Passage, POSTING_SIZE, type Shard } from './database';
import { shardOf, wordsOf } from './words';

/** The index of documents that are not stored yet, with passages numbered from zero. */
export class NewPostings {
  readonly shards = new Map<string, Map<string, number[]>>();
  #byWord = new Map<string, number[]>();
  #next = 0;

  /** Returns how many words the passages hold. Each is also found by its heading and its document's name. */
  add(name: string, passages: Passage[]): number {
    const named = wordsOf(name.replace(/\.\w{2,8}$/, '').replaceAll('_', ' '));
    let total = 0;
    for (const { heading = '', text } of passages) {
      const passage = this.#next++;
      const headed = wordsOf(heading);
      const words = [...named, ...headed, ...headed, ...wordsOf(text)];
      total += words.length;
      for (const word of words) {
        const postings = this.#postingsOf(word);
        const last = postings.length - POSTING_SIZE;
        if (last >= 0 && postings[last] === passage) (postings[last + 1] as number)++;
        else postings.push(passage, 1, words.length);
      }
    }
    return total;
  }

  /** Adds one shard's words to the stored shard, numbering the passages from `first`. */
  mergeInto(stored: Shard, key: string, first: number): Shard {
    for (const [word, postings] of this.shards.get(key) ?? []) {
      const old = stored.get(word) ?? [];
      const merged = new Uint32Array(old.length + postings.length);
      merged.set(old);
      merged.set(postings, old.length);
      for (let at = old.length; at < merged.length; at += POSTING_SIZE) (merged[at] as number) += first;
      stored.set(word, merged);
    }
    return stored;
  }

  #postingsOf(word: string): number[] {
    let postings = this.#byWord.get(word);
    if (!postings) {
      postings = [];
      this.#byWord.set(word, postings);
      const key = shardOf(word);
      this.shards.set(key, (this.shards.get(key) ?? new Map()).set(word, postings));
    }
    return postings;
  }
}

/** Takes passages out of a shard, and tells whether it held any. */
export function dropPostings(shard: Shard, isGone: (passage: number) => boolean): boolean {
  let hasChanged = false;
  for (const [word, postings] of shard) {
    let kept = 0;
    for (let index = 0; index < postings.length; index += POSTING_SIZE) {
      if (isGone(postings[index] as number)) continue;
      if (kept < index) postings.copyWithin(kept, index, index + POSTING_SIZE);
      kept += POSTING_SIZE;
    }
    if (kept === postings.length) continue;
    hasChanged = true;
    if (kept > 0) shard.set(word, postings.slice(0, kept));
    else shard.delete(word);
  }
  return hasChanged;
}
