import { History, PanelRight, Settings, SquarePen, X } from 'lucide-preact';
import type { JSX } from 'preact';
import browser from 'webextension-polyfill';
import { Brand } from '../components/brand';
import { IconButton } from '../components/button';
import { StatusLine } from '../components/status';
import { Composer } from './composer/composer';
import { lazy } from './lazy';
import { newChat } from './state/actions';
import { moveToPanel } from './state/panel';
import { isPopup, report, screen, toast } from './state/screen';
import { Transcript } from './transcript/transcript';

const SCREENS = {
  fix: lazy(async () => (await import('./fix/screen')).FixScreen),
  history: lazy(async () => (await import('./screens/history')).HistoryScreen),
  sent: lazy(async () => (await import('./screens/sent')).SentScreen),
  tabs: lazy(async () => (await import('./screens/tabs')).TabsScreen),
  teach: lazy(async () => (await import('./actions/screen')).TeachScreen),
};

function Toast(): JSX.Element {
  const dismiss = (): void => {
    toast.value = undefined;
  };
  return (
    <div class={toast.value && `toast ${toast.value.tone}`}>
      <StatusLine status={toast.value} />
      {toast.value && <IconButton small label="Dismiss" icon={X} onClick={dismiss} />}
    </div>
  );
}

export function App(): JSX.Element {
  const Screen = screen.value === 'chat' ? undefined : SCREENS[screen.value];
  const toggleHistory = (): void => {
    screen.value = screen.value === 'history' ? 'chat' : 'history';
  };
  return (
    <>
      <header class="bar">
        <Brand />
        <IconButton label="New chat" icon={SquarePen} onClick={newChat} />
        <IconButton label="History" icon={History} aria-pressed={screen.value === 'history'} onClick={toggleHistory} />
        {isPopup && <IconButton label="Open in side panel" icon={PanelRight} onClick={() => report(moveToPanel())} />}
        <IconButton label="Settings" icon={Settings} onClick={() => browser.runtime.openOptionsPage()} />
      </header>
      <main>
        {Screen && <Screen />}
        <div class="chat" hidden={Boolean(Screen)}>
          <Transcript />
          <Toast />
          <Composer />
        </div>
      </main>
    </>
  );
}
