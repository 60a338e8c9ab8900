import browser from 'webextension-polyfill';
import { resumeWatching } from '../desk/actions/watching';
import { finishSaving } from '../desk/order-pages/save';
import { closeLeftoverTabs } from '../desk/order-pages/spare-tab';
import { resumeLesson } from '../desk/teach/teach';
import { loadPolicy, watchPolicy } from '../store/policy/rule';
import { addWindow } from './events';
import { onGranted } from './grants';
import { onMenuClick, onShortcut } from './handoff';
import { buildMenu } from './menu';
import { resumeTurns, unstoredState } from './open-chats';
import { type CommandMessage, EVENTS_PORT } from './protocol';
import { removeExpiredChats } from './retention';
import { isOwnPage, runCommand } from './router';

// Listeners are added before any await, or the event that woke the worker is lost.
browser.runtime.onMessage.addListener((message: unknown, sender: browser.Runtime.MessageSender) =>
  isOwnPage(sender) ? runCommand(message as CommandMessage) : undefined,
);
browser.runtime.onConnect.addListener((port) => {
  if (port.name === EVENTS_PORT && isOwnPage(port.sender)) addWindow(port, unstoredState());
  else port.disconnect();
});
browser.runtime.onInstalled.addListener(buildMenu);
browser.runtime.onStartup.addListener(buildMenu);
browser.contextMenus.onClicked.addListener(onMenuClick);
browser.commands.onCommand.addListener(onShortcut);
browser.permissions.onAdded.addListener(onGranted);
browser.permissions.onAdded.addListener(finishSaving);
// The alarm only has to start the worker; starting does the rest.
browser.alarms.onAlarm.addListener(() => {});
watchPolicy(() => Promise.all([buildMenu(), removeExpiredChats()]));

// Asked for now, so that the first message need not wait for it.
void loadPolicy();
void closeLeftoverTabs();
void resumeLesson();
void resumeWatching();
void resumeTurns().then(removeExpiredChats);
