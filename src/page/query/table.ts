export interface Table {
  columns: string[];
  rows: string[][];
  /** The lines or badges of each cell that has several, by the cell's text. */
  parts?: Map<string, string[]>;
  /** The rows as displayed, where `rows` holds only what stands of them. */
  shown?: string[][];
}
