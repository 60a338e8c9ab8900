import { render } from 'preact';
import '../theme.css';
import '../components/components.css';
import './chat.css';
import { catchDroppedFiles } from '../dropped-files';
import { resumeTeaching } from './actions/open';
import { App } from './app';
import { attach } from './composer/tools';
import { resumeFixing } from './fix/open';
import { followWorker } from './state/events';
import { followAttachedTabs } from './state/follow-attached';
import { followPopup } from './state/panel';
import { focusMessage } from './state/screen';
import { followTab } from './state/tab';
import { followTicket } from './state/ticket';

// First, so that the page is read while the chat is drawn.
followTicket();
render(<App />, document.body);
performance.mark('ready');
followTab();
followAttachedTabs();
followWorker();
followPopup();
resumeFixing();
resumeTeaching();
catchDroppedFiles((files) => {
  focusMessage();
  attach(files);
});
