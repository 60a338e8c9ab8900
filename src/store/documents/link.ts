export interface Place {
  documentId: string;
  /** The passage to mark, from zero. */
  index?: number;
}

/** The extension path that opens a document in the viewer. Saved chats hold these. */
export function linkTo({ documentId, index }: Place): string {
  const passage = index === undefined ? '' : `&passage=${index}`;
  return `src/ui/settings/settings.html?document=${documentId}${passage}#documents`;
}

export function placeIn(search: string): Place | undefined {
  const [, documentId, passage] = /^\?document=([\w-]+)(?:&passage=(\d+))?/.exec(search) ?? [];
  return documentId ? { documentId, index: passage ? Number(passage) : undefined } : undefined;
}
