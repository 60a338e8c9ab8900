import { AppWindow, ChevronUp, Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import { hostOf } from '../format';
import { lazy } from '../lazy';
import { Menu } from '../menu';
import { activeTab } from '../state/tab';

const AccessOffer = lazy(async () => (await import('./access-offer')).AccessOffer);
const TabMenu = lazy(async () => (await import('./tab-menu')).TabMenu);

/** The tab that the next message is about. */
export function TabChip(): JSX.Element {
  const tab = activeTab.value;
  const Icon = !tab || tab.access === 'readable' ? AppWindow : Lock;
  const name = tab?.access === 'closed' ? 'A page that cannot be read' : tab?.title || 'This tab';
  const site = hostOf(tab?.origin ?? '');
  // The browser names a page with no title by its address.
  const host = name === site || name.startsWith(`${site}/`) || name.startsWith(`${site}?`) ? '' : site;
  const face = (
    <>
      <Icon aria-hidden />
      <bdi class="clipped">{name}</bdi> <span class="clipped host">{host}</span>
      <ChevronUp aria-hidden />
    </>
  );
  return (
    <>
      {(tab?.access === 'needs-grant' || tab?.access === 'unknown') && <AccessOffer />}
      <Menu class="tab-chip" label={`Tab: ${name} ${host}`.trim()} face={face}>
        <TabMenu />
      </Menu>
    </>
  );
}
