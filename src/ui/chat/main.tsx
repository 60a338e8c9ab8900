import { render } from 'preact';
import '../theme.css';
import '../components/components.css';
import './chat.css';
import { App } from './app';
import { followWorker } from './state/events';
import { followTab } from './state/tab';

render(<App />, document.body);
performance.mark('ready');
followTab();
followWorker();
