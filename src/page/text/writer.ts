import { singleSpaced } from '../view/tree';
import type { Line } from './lines';

/** Collects inline text into lines. */
export class Writer {
  #lines: Line[] = [];
  #open = '';

  write(text: string): void {
    this.#open += text;
  }

  /** Struck-out words that follow one another share their marks. */
  strike(text: string): void {
    const last = /~~(\s*)$/.exec(this.#open);
    this.#open = `${last ? this.#open.slice(0, last.index) + last[1] : `${this.#open} ~~`}${text.trim()}~~${/\s$/.test(text) ? ' ' : ''}`;
  }

  endLine(): void {
    const text = this.#open && singleSpaced(this.#open);
    if (text) this.#lines.push(text);
    this.#open = '';
  }

  block(lines: Line[]): void {
    this.endLine();
    for (const line of lines) this.#lines.push(line);
  }

  /** The lines that `write` makes, kept apart from the rest. */
  capture(write: () => void): Line[] {
    const [outer, open] = [this.#lines, this.#open];
    const lines: Line[] = [];
    [this.#lines, this.#open] = [lines, ''];
    write();
    this.endLine();
    [this.#lines, this.#open] = [outer, open];
    return lines;
  }
}
