import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import type { Lesson } from '../../../desk/teach/lesson';
import type { BoundTab } from '../../../shared/card';
import { Button } from '../../components/button';
import { StatusLine } from '../../components/status';
import { Screen } from '../screens/screen';
import { report } from '../state/screen';
import { recipes } from './commands';
import { misread, storedLesson } from './open';
import { Preview } from './preview';
import { Ways } from './ways';
import './fix.css';

const WAITING = {
  pointing: 'Follow the instruction at the top of the page. Your clicks there press nothing.',
  asking: 'Claude is working out how to read the page…',
};

/** This tab's lesson: null for none, and undefined until that is known. Leaving the screen ends it. */
function useLesson(tab: BoundTab): Lesson | null | undefined {
  const [lesson, setLesson] = useState<Lesson | null>();
  useEffect(() => {
    let own: Lesson | null = null;
    const load = async (): Promise<void> => {
      const stored = await storedLesson();
      own = stored?.tab.id === tab.id ? stored : null;
      setLesson(own);
    };
    load();
    browser.storage.session.onChanged.addListener(load);
    return () => {
      browser.storage.session.onChanged.removeListener(load);
      if (own) report(recipes.cancel(own.id));
    };
  }, [tab.id]);
  return lesson;
}

export function FixScreen(): JSX.Element {
  const tab = misread.value as BoundTab;
  const lesson = useLesson(tab);
  return (
    <Screen title={lesson?.stage === 'preview' ? 'Is this right?' : 'Fix this reading'}>
      {lesson?.stage === 'preview' ? (
        <Preview key={lesson.id} lesson={lesson} />
      ) : (
        <div class="body">
          {(lesson === null || lesson?.stage === 'failed') && <Ways tab={tab} error={lesson?.error} />}
          {(lesson?.stage === 'pointing' || lesson?.stage === 'asking') && (
            <div class="note">
              <StatusLine status={{ tone: 'busy', text: WAITING[lesson.stage] }} />
              <Button small onClick={() => report(recipes.cancel(lesson.id))}>
                Cancel
              </Button>
            </div>
          )}
        </div>
      )}
    </Screen>
  );
}
