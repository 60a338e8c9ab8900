import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import { requestGrant } from '../../../store/grants';
import { Button } from '../../components/button';
import { hostOf } from '../format';
import { report } from '../state/screen';
import { activeTab, TAB_NAMES } from '../state/tab';

export function AccessOffer(): JSX.Element {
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
