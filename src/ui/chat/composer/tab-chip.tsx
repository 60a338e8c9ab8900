import { AppWindow, ChevronUp, Lock } from 'lucide-preact';
import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import { requestGrant } from '../../../store/grants';
import { Button } from '../../components/button';
import { hostOf } from '../format';
import { lazy } from '../lazy';
import { Menu } from '../menu';
import { report } from '../state/screen';
import { activeTab, TAB_NAMES } from '../state/tab';

const TabMenu = lazy(async () => (await import('./tab-menu')).TabMenu);

function AccessOffer(): JSX.Element | null {
  const { access, origin } = activeTab.value ?? {};
  if (access === 'needs-grant' && origin) {
    return (
      <div class="note brass">
        <p>Tabclerk has no access to this tab. Its toolbar button gives access for one visit.</p>
        <Button small onClick={() => report(requestGrant([origin]))}>
          Allow on {hostOf(origin)}
        </Button>
      </div>
    );
  }
  if (access !== 'unknown') return null;
  return (
    <div class="note brass">
      <p>
        Tabclerk has no access to this tab. Click its toolbar button, or let it see tab addresses so that you can allow
        each site here.
      </p>
      <Button small onClick={() => report(browser.permissions.request(TAB_NAMES))}>
        Allow tab addresses
      </Button>
    </div>
  );
}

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
      <AccessOffer />
      <Menu class="tab-chip" label={`Tab: ${name} ${host}`.trim()} face={face}>
        <TabMenu />
      </Menu>
    </>
  );
}
