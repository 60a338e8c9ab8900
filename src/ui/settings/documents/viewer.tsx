import { ArrowLeft } from 'lucide-preact';
import { Fragment, type JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Passage, StoredDocument } from '../../../store/documents/database';
import { getDocument, readPassages } from '../../../store/documents/library';
import type { Place } from '../../../store/documents/link';
import { Button } from '../../components/button';
import { Group } from '../../components/group';
import { PassageText } from './passage-text';
import { describe } from './shelf';

/** Passages shown on each side of the cited one, and added by each press of a button. */
const STEP = 40;

interface Excerpt {
  stored: StoredDocument;
  start: number;
  passages: Passage[];
}

function Passages({ start, passages, cited }: Excerpt & { cited?: number }): JSX.Element {
  const citedElement = useRef<HTMLDivElement>(null);
  useEffect(() => {
    citedElement.current?.focus({ preventScroll: true });
    citedElement.current?.scrollIntoView({ block: 'center' });
  }, []);
  return (
    <>
      {passages.map(({ heading, page, text }, offset) => {
        const before = passages[offset - 1];
        const marked = { ref: citedElement, tabIndex: -1, role: 'group', 'aria-label': 'Cited passage' } as const;
        return (
          <Fragment key={start + offset}>
            {page && page !== before?.page && <p class="hint page-mark">Page {page}</p>}
            {heading && heading !== before?.heading && <h4 dir="auto">{heading}</h4>}
            <div class="document-passage" {...(start + offset === cited && marked)}>
              <PassageText text={text} />
            </div>
          </Fragment>
        );
      })}
    </>
  );
}

/** A document's text, opened at the passage that an answer cited. */
export function Viewer({ documentId, index }: Place): JSX.Element {
  const [excerpt, setExcerpt] = useState<Excerpt | 'gone'>();

  async function show(from: number, end: number): Promise<void> {
    const stored = await getDocument(documentId);
    const start = Math.max(0, from);
    setExcerpt(
      stored && start < stored.passages ? { stored, start, passages: await readPassages(stored, start, end) } : 'gone',
    );
  }

  useEffect(() => {
    show((index ?? 0) - STEP, (index ?? 0) + STEP);
    // Coming back to this section shows the list.
    return () => history.replaceState(null, '', location.pathname + location.hash);
  }, []);

  const back = (
    <a class="back" href={`${location.pathname}#documents`}>
      <ArrowLeft aria-hidden />
      All documents
    </a>
  );
  if (!excerpt) return back;
  if (excerpt === 'gone') {
    return (
      <Group
        title="This document is gone"
        hint="It was removed, or replaced by a newer copy, after the answer cited it."
      >
        {back}
      </Group>
    );
  }
  const { stored, start, passages } = excerpt;
  const end = start + passages.length;
  return (
    <>
      {back}
      <Group title={stored.name} hint={describe(stored)}>
        {stored.url && !stored.url.includes('…') && (
          <a href={stored.url} target="_blank" rel="noreferrer">
            Open the original page
          </a>
        )}
        {start > 0 && <Button onClick={() => show(start - STEP, end)}>Show earlier text</Button>}
        <Passages {...excerpt} cited={index} />
        {end < stored.passages && <Button onClick={() => show(start, end + STEP)}>Show later text</Button>}
      </Group>
    </>
  );
}
