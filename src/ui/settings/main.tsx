import { signal } from '@preact/signals';
import { type JSX, render } from 'preact';
import '../theme.css';
import '../components/components.css';
import './settings.css';
import { Brand } from '../components/brand';
import { catchDroppedFiles } from '../dropped-files';
import { PolicyFaults } from './company/policy';
import type { Section } from './section';
import { leaveForm, UnsavedQuestion } from './unsaved';

const sections = Object.entries(import.meta.glob<Section>('./sections/*.tsx', { eager: true, import: 'default' }))
  .map(([path, section]) => ({ ...section, hash: path.replace(/^.*\/(.+)\.tsx$/, '#$1') }))
  .sort((a, b) => a.order - b.order);

const address = signal(location.hash);
addEventListener('hashchange', () => {
  leaveForm(
    () => {
      address.value = location.hash;
    },
    () => history.replaceState(null, '', address.value),
  );
});

function Settings(): JSX.Element {
  const current = sections.find(({ hash }) => hash === address.value) ?? sections[0];
  return (
    <div class="settings">
      <header>
        <Brand />
        <nav aria-label="Settings">
          {sections.map(({ hash, title, icon: Icon }) => (
            <a key={hash} href={hash} aria-current={hash === current?.hash ? 'page' : undefined}>
              <Icon aria-hidden />
              {title}
            </a>
          ))}
        </nav>
      </header>
      {current && (
        <main class="stack" key={current.hash}>
          <div>
            <h2>{current.title}</h2>
            <p class="summary">{current.summary}</p>
          </div>
          <PolicyFaults />
          <current.Content />
        </main>
      )}
      <UnsavedQuestion />
    </div>
  );
}

catchDroppedFiles();
render(<Settings />, document.body);
