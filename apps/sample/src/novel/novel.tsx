import type { DialogueDirector, DialogueView } from '@directors/dialogue-director';
import { type ReactNode, useEffect, useState } from 'react';
import { Backlog } from './backlog';
import { Platform } from './platform';
import { type Reading, useReading } from './use-reading';

/** Puts the focus on an element as it appears, so that Enter and Space read on. */
function focus(element: HTMLElement | null): void {
  element?.focus();
}

function Passage({ view, reading }: { view: DialogueView; reading: Reading }): ReactNode {
  const { line, state } = view;
  const choices = view.choices.filter(({ available }) => available);
  const ended = line?.tags.includes('ending');
  return (
    <>
      {line?.speaker && <h2>{line.speaker}</h2>}
      {line && <p className={line.speaker ? 'speech' : 'narration'}>{line.text}</p>}
      {choices.map(({ id, text }, index) => (
        // The second half of a double click is not a choice.
        <button
          key={id}
          type="button"
          className="choice"
          ref={index === 0 ? focus : null}
          onClick={({ detail }) => detail < 2 && reading.next(id)}
        >
          {text}
        </button>
      ))}
      {state === 'line' && !ended && (
        <button type="button" className="next" aria-label="Next" ref={focus} onClick={() => reading.next()} />
      )}
      {ended && (
        <footer>
          <span>The end</span>
          <button type="button" onClick={() => reading.back(0)}>
            Begin again
          </button>
        </footer>
      )}
    </>
  );
}

/** The whole page: a picture, the passage on show, and the ways back. */
export function Novel({ dialogue }: { dialogue: DialogueDirector }): ReactNode {
  const reading = useReading(dialogue);
  const [reviewing, setReviewing] = useState(false);
  const { view, back } = reading;

  useEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key === 'ArrowLeft' && !reviewing) back();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [back, reviewing]);

  return (
    <>
      <Platform is={reading.is} />
      <header>
        <h1>The 4.50</h1>
        <button type="button" aria-keyshortcuts="ArrowLeft" disabled={!reading.canGoBack} onClick={() => back()}>
          Back
        </button>
        <button type="button" onClick={() => setReviewing(true)}>
          Backlog
        </button>
      </header>
      <section aria-label="Story" aria-live="polite">
        {view && <Passage key={view.version} view={view} reading={reading} />}
      </section>
      {reviewing && <Backlog reading={reading} onClose={() => setReviewing(false)} />}
    </>
  );
}
