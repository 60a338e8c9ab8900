import { BookOpenText } from 'lucide-preact';
import type { JSX } from 'preact';
import { placeIn } from '../../../store/documents/link';
import { Shelf } from '../documents/shelf';
import { Viewer } from '../documents/viewer';
import type { Section } from '../section';
import '../documents/documents.css';

function Content(): JSX.Element {
  const place = placeIn(location.search);
  return place ? <Viewer {...place} /> : <Shelf />;
}

export default {
  title: 'Documents',
  summary: 'Policies, macros and FAQs for Claude to search and cite. Only the passages it finds leave this browser.',
  icon: BookOpenText,
  order: 30,
  Content,
} satisfies Section;
